import type { Position } from '../types.js';

/** Faulty input throws a `CrosierError`. Nothing here has to be freed by hand. */
export interface Rules {
  /** The canonical FEN, or throws with the cause. */
  normalizeFen(text: string, options?: { chess960?: boolean }): string;
  /** Whether the castling rights in a FEN show it to be from Chess960. */
  isChess960(fen: string): boolean;
  legalMoves(position?: Position): Move[];
  play(position: Position, uciOrSan: string): Move;
  /** Draws that a player may claim count as claimed. */
  status(position?: Position): Status;
  /** Whether a side has the material for any mate. If not, the other's fallen flag is a draw. */
  canMate(position: Position, side: 'white' | 'black'): boolean;
  /** What the side to move exploits in this line of its own and the opponent's moves. */
  motifs(position: Position, line: readonly string[]): Motif[];
  /** Lists games by their tags; each is parsed only when read, and a faulty one spoils no other. */
  readPgn(
    source: string | Uint8Array | Blob,
    options?: { encoding?: string },
  ): AsyncIterable<{ tags: Tags; read(): Game }>;
  /** In the standard's export format. */
  writePgn(game: Game): string;
}

export type Tags = Record<string, string>;

/** `fen` is the position after the move. */
export interface Move {
  uci: string;
  san: string;
  fen: string;
}

export interface Status {
  turn: 'white' | 'black';
  check: boolean;
  outcome: Outcome | null;
}

export interface Outcome {
  result: '1-0' | '0-1' | '1/2-1/2';
  reason: 'checkmate' | 'stalemate' | 'repetition' | 'fifty-moves' | 'insufficient-material';
}

/** `name` is one of Lichess's puzzle themes, such as `fork`. */
export interface Motif {
  name: string;
  squares: string[];
}

export interface Game {
  tags: Tags;
  startFen: string;
  /** Before the first move. */
  comment?: string;
  moves: GameMove[];
}

/** A pass is `0000` in UCI and `--` in SAN. */
export interface GameMove extends Move {
  /** Only the first move of a variation has one. */
  commentBefore?: string;
  comment?: string;
  nags?: number[];
  clockMs?: number;
  /** Alternatives to this move. */
  variations?: GameMove[][];
}
