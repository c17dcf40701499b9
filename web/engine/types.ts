import type {
  Explanation,
  Game,
  GameState,
  Judgement,
  Merit,
  Position,
  Score,
  Side,
} from '../common/types.js';

/** The options of `createEngine`. */
export interface EngineOptions {
  /**
   * The number of search threads. More than one needs Node or a cross-origin isolated page, and
   * falls back to one elsewhere.
   */
  threads?: number | undefined;
  /** The size of the hash table in MiB: 16 by default, and at most 1024. */
  hashMb?: number | undefined;
  /** The address of `crosier.wasm`, if it is not beside this module. */
  wasmUrl?: string | URL | undefined;
  /** The address of `crosier-worker.js` on the page's own origin, for pages that forbid `blob:` Workers. */
  workerUrl?: string | URL | undefined;
  /** Called as the wasm file downloads. */
  onProgress?: ((loadedBytes: number, totalBytes?: number) => void) | undefined;
}

/** An engine in a Worker. Calls may overlap, and run in the order in which they were made. */
export interface Engine {
  /** The number of search threads that the engine really has. */
  readonly threads: number;
  /** Searches a position, and returns the move to play. With no limit, it thinks for one second. */
  bestMove(request?: Position & Limits & RootMoves & Play & Abortable): Promise<BestMove>;
  /**
   * Searches a position, and yields its best `lines` as the search deepens. With no limit, it runs
   * until the signal aborts, the loop is left, or a later call is made.
   */
  analyse(
    request?: Position & Limits & RootMoves & Abortable & { lines?: number | undefined },
  ): AsyncIterable<Analysis>;
  /** Returns every legal move with the chance that a person rated `elo` plays it, the likeliest first. */
  predict(request: Position & Abortable & { elo: number }): Promise<Prediction[]>;
  /** Judges every move of a game. A limit applies to each position. With none, errors get most of the search. */
  review(request: (Position | Game | GameState) & ReviewOptions): Promise<Review>;
  /** Judges and explains one move, as a review would. With no limit, it searches 150,000 nodes. */
  judgeMove(
    request: Position & Limits & Rated & Abortable & { move: string },
  ): Promise<ReviewedMove>;
  /** Returns a copy of the game with scores, marks, explanations and better lines. Annotating twice adds nothing. */
  annotate(game: Game | GameState, options?: AnnotateOptions): Promise<Game>;
  /** Forgets all earlier searches. */
  newGame(): Promise<void>;
  /** Sends a UCI or bot command. Its answers go to `onLine`, and never mix with those of the other methods. */
  send(line: string): void;
  /** Calls the listener with each line that answers `send`, until the returned function is called. */
  onLine(listener: (line: string) => void): () => void;
  /** Ends the Worker, and rejects every pending call. */
  terminate(): void;
}

/** The limits of a search. The first one that is reached ends it. */
export interface Limits {
  /** The depth to search to, in half-moves. */
  depth?: number | undefined;
  /** The number of positions to search. */
  nodes?: number | undefined;
  /** The time to search for, in milliseconds. */
  movetime?: number | undefined;
}

/** The option that narrows a search. */
export interface RootMoves {
  /** The only moves to choose among, in UCI notation or SAN. Each must be legal. */
  searchMoves?: readonly string[] | undefined;
}

/** The options of `bestMove` for playing a game. */
export interface Play {
  /** Each side's time left and the increment, in milliseconds. The engine decides how much to use. */
  clock?: { white: number; black: number; increment?: number; movesToGo?: number } | undefined;
  /** Plays as people of this Lichess rating do, from 400 to 3000, instead of at full strength. */
  elo?: number | undefined;
  /** A seed for the random choices under `elo`, which makes the moves the same each time. */
  seed?: number | undefined;
}

/** The option that cancels a call. */
export interface Abortable {
  /** When this aborts, the call ends at once and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** A line of play that the engine expects, and its evaluation. */
export interface Line {
  /** The evaluation, from White's side. */
  score: Score;
  /** The chances of a win for White, a draw and a win for Black. They sum to 1. */
  wdl: { white: number; draw: number; black: number };
  /** The moves of the line (the principal variation), in UCI notation. */
  pv: string[];
  /** The same moves, in SAN. */
  pvSan: string[];
}

/** The move to play, in UCI notation, with its line. `move` is null if there is no legal move. */
export type BestMove =
  | ({ move: string; san: string; depth: number } & Line)
  | { move: null; reason: 'checkmate' | 'stalemate'; winner?: Side };

/** A legal move, and how likely a person is to play it. */
export interface Prediction {
  /** The move in UCI notation. */
  uci: string;
  /** The move in SAN. */
  san: string;
  /** The chance that the move is played. It is above 0, and the chances of a position's moves sum to 1. */
  chance: number;
}

/** One update of `analyse`. */
export interface Analysis {
  /** The depth of the lines, in half-moves. */
  depth: number;
  /** The number of positions searched so far. */
  nodes: number;
  /** The positions searched per second. */
  nps: number;
  /** The best lines, the best first. */
  lines: Line[];
  /** It is set on the last update of an analysis that a later call has ended. */
  displaced?: true;
}

/** The option that says how strong the players are, which decides what deserves praise. */
export interface Rated {
  /** The players' Lichess rating, from 400 to 3000. The default is a game's Elo tags, or else 1500. */
  elo?: number | { white: number; black: number } | undefined;
}

/** The options of `review`. The limits apply to each position. */
export interface ReviewOptions extends Limits, Rated, Abortable {
  /** Called after each position has been searched. */
  onProgress?: ((done: number, total: number) => void) | undefined;
  /** Called with each move as it is judged, the last move first, and again if a deeper search changes it. */
  onMove?: ((move: ReviewedMove, index: number) => void) | undefined;
}

/** The options of `annotate`. */
export interface AnnotateOptions extends ReviewOptions {
  /** Writes the review's scores over those that the game has. By default they stay. */
  replaceScores?: boolean | undefined;
}

/** The review of a game. */
export interface Review {
  /** Each side's accuracy, from 0 to 100. It is null for a side that made no move. */
  accuracy: { white: number | null; black: number | null };
  /** The game's moves, in order. */
  moves: ReviewedMove[];
  /** Two or three English sentences on how the game went. */
  summary: string;
  /** All that each sentence of `summary` says, so that it can be built in another language. */
  summaryParams: Record<string, string | number>[];
  /** The indexes in `moves` of the three to five that mattered most, in the game's order. A very short game has fewer. */
  keyMoments: number[];
}

/** A move, compared with the best one. */
export interface ReviewedMove {
  /** The move in UCI notation. */
  uci: string;
  /** The move in SAN. */
  san: string;
  /** The evaluation after the move, from White's side. */
  score: Score;
  /** The best line in place of the move. It has no moves if the best is to claim a draw. */
  best: Line;
  /** The opponent's best answer to the move. It has no moves if the game is over, or may be claimed drawn. */
  reply: Line;
  /** How good the move is. */
  judgement: Judgement;
  /** White's chances after the move, from 0 to 100. */
  winPercent: number;
  /** The move's accuracy, from 0 to 100. */
  accuracy: number;
  /** Why the move is an error. Each inaccuracy, mistake and blunder has one. */
  explanation?: Explanation;
  /** What sets the move apart, if it is no error. */
  merit?: Merit;
  /** For a great or brilliant move, the share of players of the mover's rating who find it, from 0 to 1. */
  chance?: number;
}
