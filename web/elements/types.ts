import type { BoardOptions } from '../board/options.js';
import type { CrosierError } from '../common/error.js';
import type { Arrow, Ending, Move, MoveInput, Side } from '../common/types.js';
import type { Engine, Review } from '../engine/types.js';

/** The members that all three tags have. */
export interface CommonProperties {
  /** The side at the bottom of the board. */
  orientation: Side;
  /** The address of the folder with the two wasm files, if they are not beside the module. */
  assets: string | undefined;
  /** The address of your own pieces, in which `{piece}` stands for `wK`, `bN` and so on. */
  pieces: string | undefined;
  /** Where the files and ranks are named: `inside` the edge squares (the default), `outside`, or `none`. */
  coordinates: BoardOptions['coordinates'];
  /** How long a piece slides, in milliseconds. The default is 200. */
  animation: number | undefined;
  /** Whether moves are written with figurines, such as `♘f3`, in place of the language's letters. */
  figurines: boolean;
  /** Whether the user can draw arrows and rings. */
  drawable: boolean;
  /** The arrows and rings on the board. They may also be set as text, such as `e2e4 Rd5`. */
  get arrows(): readonly Arrow[];
  set arrows(arrows: readonly Arrow[] | string | null | undefined);
  /** Resolves once the rules have loaded, and the attributes have been applied for the first time. */
  readonly ready: Promise<void>;
  /** Turns the board round. */
  flip(): void;
  /** Draws the board as it stands into a PNG of 960 by 960 pixels. */
  picture(): Promise<Blob>;
}

/** The members of the tags that can use an engine. */
interface UsesEngine {
  /** Whether an evaluation bar is shown. */
  evaluation: boolean;
  /** An engine of the page's own, to use in place of the one that all tags share. */
  engine: Engine | Promise<Engine> | undefined;
}

/**
 * The members of `<crosier-board>`. A method that is called before `ready` waits for it, and then
 * reports a fault as an `error` event.
 */
export interface BoardProperties extends CommonProperties, UsesEngine {
  /** The current position. Setting a different one starts a new game. */
  fen: string;
  /** The side that the user plays. */
  side: Side;
  /** The engine's rating, from 400 to 3000. Without one, it plays at full strength. */
  elo: number | undefined;
  /** Who moves the other side: the engine, a second person on the board, or the page through `play`. */
  opponent: 'engine' | 'person' | 'none';
  /** Each side's minutes and the seconds of increment, such as `3+2`. Changing it starts a new game. */
  clock: string | undefined;
  /** Whether the user can queue moves during the opponent's turn. */
  premoves: boolean;
  /** Whether the board is a diagram, which takes no moves and may show an impossible position. */
  readonly: boolean;
  /** The side to move. */
  readonly turn: Side;
  /** The moves of this game, in UCI notation. */
  readonly moves: string[];
  /** How the game has ended, or null if it goes on. */
  readonly outcome: Ending | null;
  /** This game as PGN, with its clocks and its result. It is empty before `ready`. */
  readonly pgn: string;
  /** Plays a move for the side to move. Throws if the move is illegal. */
  play(move: MoveInput): void;
  /** Takes back one move. Against the engine, it takes back the user's last move and the reply. */
  undo(): void;
  /** Starts again from this game's first position. */
  newGame(): void;
  /** Resigns for the user. Between two people, the side to move resigns. */
  resign(): void;
}

/** The members of `<crosier-game>`. */
export interface GameProperties extends CommonProperties, UsesEngine {
  /** The address of a PGN file. Without one, the tag's own text is read as PGN. */
  src: string | undefined;
  /** The game with all its edits. Setting a different text opens that, in place of `src` and the tag's own text. */
  get pgn(): string;
  set pgn(text: string | null | undefined);
  /** Whether the user can add, promote and delete moves, comment on them, and draw. */
  editable: boolean;
  /** How many of the engine's lines are shown, up to 5. */
  lines: number | undefined;
  /** Whether later moves are hidden, and the comments stand under the board. */
  lesson: boolean;
  /** Whether the engine judges and explains each move of the main line. */
  review: boolean;
  /** The number of half-moves that lead to the position shown. Setting it goes to the main line. */
  ply: number;
  /** The position that is shown. */
  readonly fen: string;
}

/** The members of `<crosier-puzzle>`. */
export interface PuzzleProperties extends CommonProperties {
  /** The puzzle's position. The side to move solves it. */
  fen: string;
  /** The solver's and the opponent's moves, in SAN or UCI notation, separated by spaces. */
  solution: string;
}

/** The events of all three tags, each with the type of its `detail`. */
interface CommonDetails {
  /** The user has drawn or erased. These are all the board's arrows and rings. */
  arrows: readonly Arrow[];
}
/** The events of `<crosier-board>`, each with the type of its `detail`. */
interface BoardDetails extends CommonDetails {
  /** The user has made a move. `preventDefault()` takes it back. */
  beforemove: Move;
  /** A move has been played, by either side. */
  move: Move;
  /** The game has ended. */
  gameover: Ending;
  /** A new game has been started, by the button or by `newGame()`. */
  newgame: null;
  /** The review that the user asked for after the game is ready. */
  review: Review;
}
/** The events of `<crosier-game>`, each with the type of its `detail`. */
interface GameDetails extends CommonDetails {
  /** Another position is shown. `uci` and `san` name the move that led to it, unless it is the start. */
  step: { ply: number; fen: string; isMainLine: boolean; uci?: string; san?: string };
  /** The user has edited the game, or drawn on it. */
  change: { pgn: string };
  /** The review that the attribute `review` asks for is ready. */
  review: Review;
  /** The reader has answered a question with this move. */
  solved: Move;
  /** The reader has tried this move for a question, and it is not the answer. */
  wrong: Move;
}
/** The events of `<crosier-puzzle>`, each with the type of its `detail`. */
interface PuzzleDetails extends CommonDetails {
  /** The user has solved the puzzle, with this move. */
  solved: Move;
  /** The user has tried this move, and it is wrong. */
  wrong: Move;
}

/** Gives types to the listeners of a tag's own events. */
interface Fires<Details> {
  addEventListener<Type extends keyof Details>(
    type: Type,
    listener: (event: CustomEvent<Details[Type]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof Details>(
    type: Type,
    listener: (event: CustomEvent<Details[Type]>) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** An HTML element with a tag's members and events. Every tag also fires `error`. */
type Tag<Properties, Details> = Properties &
  Fires<Details> &
  HTMLElement &
  Fires<{ error: CrosierError }>;

/** The element `<crosier-board>`, on which a game is played. */
export type CrosierBoard = Tag<BoardProperties, BoardDetails>;
/** The element `<crosier-game>`, which shows a game with its comments and variations. */
export type CrosierGame = Tag<GameProperties, GameDetails>;
/** The element `<crosier-puzzle>`, which asks for a solution and checks it. */
export type CrosierPuzzle = Tag<PuzzleProperties, PuzzleDetails>;

/** A tag's props in React, where a handler's name is `on` and the event's name, in lower case. */
type Props<Element, Settable extends keyof Element, Details> = {
  [Name in Settable]?: Element[Name] | undefined;
} & {
  [Name in CommonSettable]?: CommonProperties[Name] | undefined;
} & {
  animation?: number | string | undefined;
  arrows?: readonly Arrow[] | string | undefined;
  class?: string | undefined;
  ref?: { current: Element | HTMLElement | null } | ((element: Element | null) => void) | null;
  onerror?: ((event: CustomEvent<CrosierError>) => void) | undefined;
} & {
  [Type in keyof Details & string as `on${Type}`]?:
    | ((event: CustomEvent<Details[Type]>) => void)
    | undefined;
};
type CommonSettable =
  'orientation' | 'assets' | 'pieces' | 'coordinates' | 'figurines' | 'drawable';

export type BoardProps = Props<
  CrosierBoard,
  'fen' | 'side' | 'opponent' | 'clock' | 'premoves' | 'readonly' | 'evaluation' | 'engine',
  BoardDetails
> & { elo?: number | string | undefined };
export type GameProps = Props<
  CrosierGame,
  'src' | 'pgn' | 'editable' | 'lesson' | 'review' | 'evaluation' | 'engine',
  GameDetails
> & { ply?: number | string | undefined; lines?: number | string | undefined };
export type PuzzleProps = Props<CrosierPuzzle, 'fen' | 'solution', PuzzleDetails>;
