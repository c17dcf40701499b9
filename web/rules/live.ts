import * as wasm from '#wasm/rules';
import { CrosierError } from '../common/error.js';
import { ownerOf, piecesOf, ROLES, START_FEN, turnOf } from '../common/fen.js';
import { checkMove, checkPosition, checkSide, checkSquare } from '../common/input.js';
import type {
  Move,
  MoveInput,
  Outcome,
  Position,
  Role,
  Side,
  Status,
  Tags,
} from '../common/types.js';
import { callRust } from './call.js';
import type { LiveGame, Rules } from './types.js';

/** A position that is further back cannot matter to a repetition, since the game is drawn anyway. */
const FIFTY_MOVES = 100;

/**
 * Each move holds its FEN, so the game keeps nothing in wasm memory that would have to be freed.
 * It has no `#` members, which the proxies of Vue and its like cannot reach.
 */
export class Live implements LiveGame {
  private readonly startFen: string;
  private readonly chess960: boolean;
  private readonly moves: Move[] = [];
  private known: { history?: readonly Move[]; status?: Status } = {};

  constructor(
    private readonly rules: Rules,
    position: Position,
  ) {
    const { fen = START_FEN, moves, chess960 } = checkPosition(position);
    this.chess960 = position.chess960 === undefined ? rules.isChess960(fen) : chess960;
    this.startFen = rules.normalizeFen(fen, { chess960: this.chess960 });
    for (const move of moves) this.play(move);
    // These are hidden so that `{ ...game, depth: 8 }` is a valid request for the engine.
    Object.defineProperties(this, { rules: { enumerable: false }, known: { enumerable: false } });
  }

  get fen(): string {
    return this.moves.at(-1)?.fen ?? this.startFen;
  }

  get turn(): Side {
    return turnOf(this.fen);
  }

  get check(): boolean {
    return this.status.check;
  }

  get outcome(): Outcome | null {
    return this.status.outcome;
  }

  get history(): readonly Move[] {
    this.known.history ??= [...this.moves];
    return this.known.history;
  }

  legalMoves(from?: string): Move[] {
    const square = from === undefined ? undefined : checkSquare(from);
    return callRust(() => wasm.legalMoves(this.position, square));
  }

  play(input: MoveInput): Move {
    let move: Move;
    try {
      move = callRust(() => wasm.play(this.position, checkMove(input)));
    } catch (error) {
      if (!(error instanceof CrosierError)) throw error;
      throw new CrosierError(error.code, error.message, { ply: this.moves.length + 1 });
    }
    this.moves.push(move);
    this.known = {};
    return move;
  }

  undo(): Move | undefined {
    this.known = {};
    return this.moves.pop();
  }

  pieceAt(square: string): { role: Role; color: Side } | undefined {
    const letter = piecesOf(this.fen).get(checkSquare(square));
    return letter ? { role: ROLES[letter.toLowerCase()], color: ownerOf(letter) } : undefined;
  }

  attackers(square: string, by: Side): string[] {
    const isWhite = checkSide('by', by) === 'white';
    return callRust(() => wasm.attackers(this.fen, checkSquare(square), isWhite));
  }

  pgn(tags: Tags = {}): string {
    const { startFen, chess960, moves, outcome } = this;
    const all = { Result: outcome?.result ?? '*', ...tags };
    return this.rules.writePgn({ tags: all, startFen, chess960, moves });
  }

  private get position(): Position {
    return { fen: this.fen, moves: [], chess960: this.chess960 };
  }

  /** Replays only the moves since the last capture or pawn move, which is all that a repetition needs. */
  private get status(): Status {
    if (this.known.status) return this.known.status;
    const reversible = Math.min(Number(this.fen.split(' ')[4]), FIFTY_MOVES);
    const first = Math.max(0, this.moves.length - reversible);
    this.known.status = this.rules.status({
      fen: this.moves[first - 1]?.fen ?? this.startFen,
      moves: this.moves.slice(first).map(({ uci }) => uci),
      chess960: this.chess960,
    });
    return this.known.status;
  }
}
