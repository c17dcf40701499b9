import { computed, type Signal, signal } from '@preact/signals';
import { messageOf, ownerOf, piecesOf, SQUARES, START_FEN, turnOf } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { readFen, type Start } from '../app/reading.js';
import { rules } from '../app/rules.js';

/** A position being set up, as plain data. It may be impossible for the moment. */
export interface Setup {
  placement: string;
  turn: Side;
  /** The castling and en passant fields of a FEN. They are kept even while the pieces do not allow them. */
  castling: string;
  enPassant: string;
  counters: string;
  chess960: boolean;
  /** The FEN as it was typed, with the variant chosen then. Any other change clears it. */
  typed?: Start;
}

/** A castling right, by its letter in a FEN. A Chess960 FEN may use the rook's file instead. */
export type Wing = 'K' | 'Q' | 'k' | 'q';

function placementOf(pieces: Map<string, string>): string {
  return SQUARES.map((square) => (pieces.get(square) ?? ' ') + (square[0] === 'h' ? '/' : ''))
    .join('')
    .slice(0, -1)
    .replace(/ +/g, (empty) => `${empty.length}`);
}

function setupOf({ fen, chess960 }: Start): Setup {
  const [placement, , castling, enPassant, ...counters] = fen.split(' ');
  return {
    placement,
    turn: turnOf(fen),
    castling,
    enPassant,
    counters: counters.join(' '),
    chess960,
  };
}

/** The position, or why it is impossible. */
function tryReading(read: () => Start): Start | string {
  try {
    return read();
  } catch (error) {
    return messageOf(error);
  }
}

export const USUAL_SETUP = setupOf({ fen: START_FEN, chess960: false });

export class Editor {
  readonly setup: Signal<Setup>;
  /** What a press puts on a square: a piece's letter, or an empty string to erase. If unset, pieces are moved. */
  readonly brush = signal<string>();
  readonly pieces = computed(() => piecesOf(this.setup.value.placement));
  /** The squares on which the side to move could take en passant. */
  readonly enPassantSquares = computed(() => {
    const rank = this.setup.value.turn === 'white' ? '6' : '3';
    return SQUARES.filter((square) => {
      const start = square[1] === rank && this.#check(this.#fenWith(square));
      return typeof start === 'object' && start.fen.split(' ')[3] === square;
    });
  });
  readonly enPassant = computed(
    () => this.enPassantSquares.value.find((one) => one === this.setup.value.enPassant) ?? '-',
  );
  readonly fen = computed(() => this.#fenWith(this.enPassant.value));
  /** The position, or why it is impossible. A typed FEN takes precedence, even if the board cannot show it. */
  readonly result = computed(() => {
    const { typed } = this.setup.value;
    return typed
      ? tryReading(() => readFen(typed.fen, typed.chess960))
      : this.#check(this.fen.value);
  });

  constructor(setup = signal(USUAL_SETUP)) {
    this.setup = setup;
  }

  /** Any piece may go to any square. */
  get moves(): string[] {
    if (this.brush.value !== undefined) return [];
    return [...this.pieces.value.keys()].flatMap((from) =>
      SQUARES.filter((to) => to !== from).map((to) => from + to),
    );
  }

  load(start: Start): void {
    this.setup.value = setupOf(start);
  }

  change(changes: Partial<Setup>): void {
    this.setup.value = { ...this.setup.value, typed: undefined, ...changes };
  }

  type(fen: string): void {
    const { chess960 } = this.setup.value.typed ?? this.setup.value;
    const start = tryReading(() => readFen(fen, chess960));
    // The rules drop an en passant square on which no pawn can take, but the next edit may add that pawn.
    const enPassant = fen.match(/\s([a-h][36])\b/)?.[1] ?? '-';
    const read = typeof start === 'object' && { ...setupOf(start), enPassant };
    this.change({ ...read, typed: { fen, chess960 } });
  }

  move(uci: string): void {
    const from = uci.slice(0, 2);
    const to = uci.slice(2);
    this.#put([to, this.pieces.value.get(from) ?? ''], [from, '']);
  }

  /** Puts the brush's piece on a square, or removes it if it is there already. */
  paint(square: string): void {
    const brush = this.brush.value;
    if (brush === undefined) return;
    this.#put([square, this.pieces.value.get(square) === brush ? '' : brush]);
  }

  /** Whether the king and a rook stand where this right needs them. */
  allows(right: string): boolean {
    const { placement, chess960 } = this.setup.value;
    return rules.internal.castlingNamed(placement, right, chess960) !== undefined;
  }

  castles(wing: Wing): boolean {
    return this.#rights.some((right) => this.#wingOf(right) === wing);
  }

  setCastling(wing: Wing, isOn: boolean): void {
    const others = [...this.setup.value.castling].filter(
      (right) => right !== '-' && this.#wingOf(right) !== wing,
    );
    this.change({ castling: [...others, isOn ? wing : ''].sort().join('') || '-' });
  }

  #wingOf(right: string): string {
    const side = rules.internal.castlingNamed(this.setup.value.placement, right, true);
    if (!side) return right;
    const letter = side === 'kingside' ? 'K' : 'Q';
    return ownerOf(right) === 'white' ? letter : letter.toLowerCase();
  }

  get #rights(): string[] {
    return [...this.setup.value.castling].filter((right) => this.allows(right));
  }

  #fenWith(enPassant: string): string {
    const { placement, turn, counters } = this.setup.value;
    return `${placement} ${turn[0]} ${this.#rights.join('') || '-'} ${enPassant} ${counters}`;
  }

  #check(fen: string): Start | string {
    const { chess960 } = this.setup.value;
    return tryReading(() => ({ fen: rules.normalizeFen(fen, { chess960 }), chess960 }));
  }

  #put(...changes: [square: string, letter: string][]): void {
    const pieces = new Map([...this.pieces.value, ...changes]);
    this.change({ placement: placementOf(new Map([...pieces].filter(([, letter]) => letter))) });
  }
}
