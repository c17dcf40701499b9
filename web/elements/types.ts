import type { Arrow } from '../board/view.js';
import type { CrosierError } from '../common/error.js';
import type { Move, MoveInput, Outcome, Side } from '../common/types.js';
import type { Engine } from '../engine/types.js';

export interface CommonProperties {
  /** The side at the bottom. */
  orientation: Side;
  /** The folder of the two wasm files. */
  assets: string | undefined;
  /** Resolves once the rules have arrived, and the attributes have first been followed. */
  readonly ready: Promise<void>;
  flip(): void;
}

interface UsesEngine {
  /** Shows an evaluation bar. */
  evaluation: boolean;
  /** The page's own, in place of the one that all elements share. */
  engine: Engine | Promise<Engine> | undefined;
}

/** A method that is called before `ready` waits for it, and then a fault is an `error` event. */
export interface BoardProperties extends CommonProperties, UsesEngine {
  /** The position now. Setting another starts a new game. */
  fen: string;
  /** The person's colour. */
  side: Side;
  elo: number | undefined;
  opponent: 'engine' | 'person' | 'none';
  readonly: boolean;
  get arrows(): readonly Arrow[];
  set arrows(arrows: readonly Arrow[] | string | null | undefined);
  readonly turn: Side;
  /** Those of this game, in UCI. */
  readonly moves: string[];
  readonly outcome: Outcome | null;
  /** Plays for the side to move. Throws if the move is illegal. */
  play(move: MoveInput): void;
  /** Takes back a move; against the engine, the person's last and its reply. */
  undo(): void;
  newGame(): void;
}

export interface GameProperties extends CommonProperties, UsesEngine {
  src: string | undefined;
  /** How many moves lead to the position that is shown. Setting it goes to the main line. */
  ply: number;
  readonly fen: string;
}

export interface PuzzleProperties extends CommonProperties {
  fen: string;
  /** The solver's and the opponent's moves, in SAN or UCI, with spaces between. */
  solution: string;
}

/** The `detail` of each event. */
interface BoardDetails {
  beforemove: Move;
  move: Move;
  gameover: Outcome;
  newgame: null;
}
interface GameDetails {
  /** The start has no move. */
  step: { ply: number; fen: string; uci?: string; san?: string };
}
interface PuzzleDetails {
  solved: Move;
  wrong: Move;
}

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

type Tag<Properties, Details> = Properties &
  Fires<Details> &
  HTMLElement &
  Fires<{ error: CrosierError }>;

export type CrosierBoard = Tag<BoardProperties, BoardDetails>;
export type CrosierGame = Tag<GameProperties, GameDetails>;
export type CrosierPuzzle = Tag<PuzzleProperties, PuzzleDetails>;

/** As React has them: a handler's name is `on` and the event's, in lower case. */
type Props<Element, Settable extends keyof Element, Details> = Partial<Pick<Element, Settable>> & {
  orientation?: Side;
  assets?: string;
  class?: string;
  ref?: { current: Element | HTMLElement | null } | ((element: Element | null) => void) | null;
  onerror?: (event: CustomEvent<CrosierError>) => void;
} & {
  [Type in keyof Details & string as `on${Type}`]?: (event: CustomEvent<Details[Type]>) => void;
};

export type BoardProps = Props<
  CrosierBoard,
  'fen' | 'side' | 'opponent' | 'readonly' | 'evaluation' | 'engine',
  BoardDetails
> & { elo?: number | string; arrows?: readonly Arrow[] | string };
export type GameProps = Props<CrosierGame, 'src' | 'evaluation' | 'engine', GameDetails> & {
  ply?: number | string;
};
export type PuzzleProps = Props<CrosierPuzzle, 'fen' | 'solution', PuzzleDetails>;
