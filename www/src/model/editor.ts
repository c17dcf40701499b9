import { batch, computed, signal } from '@preact/signals';
import { piecesOf, placementOf, type Side, SQUARES, START_FEN, turnOf } from './fen.js';
import type { Start } from './reading.js';
import { rules } from './rules.js';
import { messageOf } from './words.js';

/** A position being set up, which may be impossible for the moment. */
export class Editor {
  readonly pieces = signal(piecesOf(START_FEN));
  readonly turn = signal<Side>('white');
  /** As a FEN has them. */
  readonly castling = signal('KQkq');
  readonly chess960 = signal(false);
  /** What a press puts on a square: a piece's letter, or nothing. If absent, pieces are moved. */
  readonly brush = signal<string>();
  readonly fen = computed(() => {
    const [placement, rest] = [placementOf(this.pieces.value), this.#rest.value];
    return `${placement} ${this.turn.value[0]} ${this.castling.value || '-'} ${rest}`;
  });
  /** The position, or why it is impossible. */
  readonly result = computed((): Start | string => {
    try {
      const chess960 = this.chess960.value;
      return { fen: rules.normalizeFen(this.fen.value, { chess960 }), chess960 };
    } catch (error) {
      return messageOf(error);
    }
  });
  /** En passant and the counters, which hold until the board changes. */
  readonly #rest = signal('- 0 1');

  /** Any piece may go to any square. */
  get moves(): string[] {
    if (this.brush.value !== undefined) return [];
    return [...this.pieces.value.keys()].flatMap((from) =>
      SQUARES.filter((to) => to !== from).map((to) => from + to),
    );
  }

  load({ fen, chess960 }: Start): void {
    const fields = fen.split(' ');
    batch(() => {
      this.pieces.value = piecesOf(fen);
      this.turn.value = turnOf(fen);
      this.castling.value = fields[2].replace('-', '');
      this.chess960.value = chess960;
      this.#rest.value = fields.slice(3).join(' ');
    });
  }

  move(uci: string): void {
    const [from, to] = [uci.slice(0, 2), uci.slice(2)];
    this.#put([to, this.pieces.value.get(from) ?? ''], [from, '']);
  }

  /** Painting a piece on its like takes it off. */
  paint(square: string): void {
    const brush = this.brush.value;
    if (brush === undefined) return;
    this.#put([square, this.pieces.value.get(square) === brush ? '' : brush]);
  }

  toggleCastling(right: string): void {
    const rights = this.castling.value;
    this.castling.value = rights.includes(right)
      ? rights.replace(right, '')
      : [...rights, right].sort().join('');
  }

  #put(...changes: [square: string, letter: string][]): void {
    const pieces = new Map([...this.pieces.value, ...changes]);
    batch(() => {
      this.pieces.value = new Map([...pieces].filter(([, letter]) => letter));
      this.#rest.value = '- 0 1';
    });
  }
}
