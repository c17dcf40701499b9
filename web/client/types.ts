export interface EngineOptions {
  /** More than one needs Node, or a cross-origin isolated page. Elsewhere it falls back to one. */
  threads?: number;
  /** The size of the hash table in MiB: 16 by default, and at most 1024. */
  hashMb?: number;
  /** Where `crosier.wasm` is served, if not beside this module. */
  wasmUrl?: string | URL;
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
  /** The limits apply to each position; the default is 100,000 nodes. */
  review(
    request: Position & Limits & Abortable & { onProgress?: (done: number, total: number) => void },
  ): Promise<Review>;
  /** Forgets all earlier searches. */
  newGame(): Promise<void>;
  /** Raw UCI or bot commands. Their answers never mix with those of the calls above. */
  send(line: string): void;
  /** Hears the answers to `send`, until the returned function is called. */
  onLine(listener: (line: string) => void): () => void;
  /** Ends the Worker, and rejects every pending call. */
  terminate(): void;
}

/** `fen` defaults to the start position; `moves`, in UCI or SAN, are played from it. */
export interface Position {
  fen?: string;
  moves?: readonly string[];
  chess960?: boolean;
}

/** Times are in milliseconds. The first limit that is reached ends the search. */
export interface Limits {
  depth?: number;
  nodes?: number;
  movetime?: number;
}

export interface Play {
  clock?: { white: number; black: number; increment?: number; movesToGo?: number };
  /** Plays at about this rating, from 400 to 3000, instead of at full strength. */
  elo?: number;
  /** Makes the mistakes of a limited `elo` the same each time. */
  seed?: number;
}

export interface Abortable {
  signal?: AbortSignal;
}

/** Always from White's side, as an evaluation bar shows it. A mate counts moves, and 0 is on the board. */
export type Score = { type: 'cp' | 'mate'; value: number };

export interface Line {
  score: Score;
  /** Chances that sum to 1. */
  wdl: { white: number; draw: number; black: number };
  pv: string[];
  pvSan: string[];
}

export type BestMove =
  | ({ move: string; san: string; depth: number } & Line)
  | { move: null; reason: 'checkmate' | 'stalemate' };

export interface Analysis {
  depth: number;
  nodes: number;
  nps: number;
  lines: Line[];
}

export interface Review {
  /** From 0 to 100; null for a side that made no move. */
  accuracy: { white: number | null; black: number | null };
  moves: {
    uci: string;
    san: string;
    /** After the move. */
    score: Score;
    best: Line;
    judgement: 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';
  }[];
}
