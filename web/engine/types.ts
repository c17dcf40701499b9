import type { Explanation, Game, Judgement, Position, Score, Side } from '../common/types.js';

export interface EngineOptions {
  /** More than one needs Node, or a cross-origin isolated page. Elsewhere it falls back to one. */
  threads?: number;
  /** The size of the hash table in MiB: 16 by default, and at most 1024. */
  hashMb?: number;
  /** Where `crosier.wasm` is served, if not beside this module. */
  wasmUrl?: string | URL;
  /** Where the page's own origin serves `crosier-worker.js`, for pages that forbid `blob:`. */
  workerUrl?: string | URL;
  onProgress?: (loadedBytes: number, totalBytes?: number) => void;
}

/** Calls may overlap. They run in order, and an aborted one rejects with the signal's reason. */
export interface Engine {
  /** How many it really has. */
  readonly threads: number;
  /** With no limit, thinks for one second. */
  bestMove(request?: Position & Limits & Play & Abortable): Promise<BestMove>;
  /**
   * One item per update, best line first. With no limit it runs until aborted, left, or displaced
   * by a later call.
   */
  analyse(request?: Position & Limits & Abortable & { lines?: number }): AsyncIterable<Analysis>;
  /** Every legal move, with the chance that a person of this rating plays it; the likeliest first. */
  predict(request: Position & Abortable & { elo: number }): Promise<Prediction[]>;
  /** A limit applies to each position. With none, the errors get most of the search. */
  review(request: (Position | Game) & ReviewOptions): Promise<Review>;
  /** Judges and explains one move, as a review would. With no limit, it searches 150,000 nodes. */
  judgeMove(request: Position & Limits & Abortable & { move: string }): Promise<ReviewedMove>;
  /** A copy of the game with scores, marks, explanations and better lines. Annotating twice adds nothing. */
  annotate(game: Game, options?: AnnotateOptions): Promise<Game>;
  /** Forgets all earlier searches. */
  newGame(): Promise<void>;
  /** Raw UCI or bot commands. Their answers never mix with those of the calls above. */
  send(line: string): void;
  /** Hears the answers to `send`, until the returned function is called. */
  onLine(listener: (line: string) => void): () => void;
  /** Ends the Worker, and rejects every pending call. */
  terminate(): void;
}

/** Times are in milliseconds. The first limit that is reached ends the search. */
export interface Limits {
  depth?: number;
  nodes?: number;
  movetime?: number;
}

export interface Play {
  clock?: { white: number; black: number; increment?: number; movesToGo?: number };
  /** Plays as people of this Lichess rating do, from 400 to 3000, instead of at full strength. */
  elo?: number;
  /** Makes the moves of a limited `elo` the same each time. */
  seed?: number;
}

export interface Abortable {
  signal?: AbortSignal;
}

export interface Line {
  score: Score;
  /** Chances that sum to 1. */
  wdl: { white: number; draw: number; black: number };
  pv: string[];
  pvSan: string[];
}

export type BestMove =
  | ({ move: string; san: string; depth: number } & Line)
  | { move: null; reason: 'checkmate' | 'stalemate'; winner?: Side };

export interface Prediction {
  uci: string;
  san: string;
  /** Above 0. Those of a position's moves sum to 1. */
  chance: number;
}

export interface Analysis {
  depth: number;
  nodes: number;
  nps: number;
  lines: Line[];
  /** On the last update of an analysis that a later call has ended. */
  displaced?: true;
}

export interface ReviewOptions extends Limits, Abortable {
  onProgress?: (done: number, total: number) => void;
  /** Hears of each move as it is judged, the last first, and again if a deeper search changes that. */
  onMove?: (move: ReviewedMove, index: number) => void;
}

export interface AnnotateOptions extends ReviewOptions {
  /** Writes the review's scores over those that the game has. By default they stay. */
  replaceScores?: boolean;
}

export interface Review {
  /** From 0 to 100; null for a side that made no move. */
  accuracy: { white: number | null; black: number | null };
  moves: ReviewedMove[];
}

export interface ReviewedMove {
  uci: string;
  san: string;
  /** After the move. */
  score: Score;
  /** The best line in place of the move. It has no moves if the best is to claim a draw. */
  best: Line;
  /** The opponent's best answer to the move. It has no moves if the game is over, or may be claimed drawn. */
  reply: Line;
  judgement: Judgement;
  /** White's, from 0 to 100, after the move. */
  winPercent: number;
  /** From 0 to 100. */
  accuracy: number;
  /** On each inaccuracy, mistake and blunder. */
  explanation?: Explanation;
}
