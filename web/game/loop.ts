import { turnOf } from '../common/fen.js';
import type {
  Ending,
  GameMove,
  GameState,
  Move,
  MoveInput,
  Position,
  Side,
} from '../common/types.js';
import type { Rules } from '../rules/types.js';
import type { Opponent } from './opponent.js';
import { fenOf, flagFall, positionOf } from './state.js';

/** The clocks start once each side has moved. */
const FREE_PLIES = 2;
/** `setTimeout` overflows after 24 days, so a long wait is made in steps. */
const LONGEST_TIMER_MS = 3_600_000;

/** The options of a `GameLoop`. */
export interface LoopOptions<State extends GameState = GameState> {
  /** The rules, from `loadRules`. */
  rules: Rules;
  /** The game to run, from `startGame` or as it was saved. Any fields of your own are kept. */
  game: State;
  /** The opponent that plays each side. A side without one is played through `play`. */
  opponents?: Partial<Record<Side, Opponent>>;
  /** Called after each move, takeback and ending. */
  onChange?(game: State, move?: Move): void;
  /** Called when a premove's turn has come. If it returns false, that premove and the later ones are dropped. */
  onPremove?(move: Move): boolean;
  /** Called when an opponent has failed. The game is then paused. */
  onError?(error: unknown): void;
}

/** Runs a game: asks opponents for their moves, keeps the clocks, and ends it by the rules. */
export class GameLoop<State extends GameState = GameState> {
  readonly #options: LoopOptions<State>;
  #game: State;
  #isPaused = false;
  #premoves: readonly string[] = [];
  /** The time at which the game's clocks were right. Unlike a timer, this stays exact in a hidden tab. */
  #clocksSetAt = Date.now();
  #flagTimer?: ReturnType<typeof setTimeout>;
  /** Aborts at each change, so that no answer arrives for an earlier position. */
  #stopper = new AbortController();

  /** Starts the game at once. If an opponent is to move, it is asked. */
  constructor(options: LoopOptions<State>) {
    this.#options = options;
    this.#game = options.game;
    this.#setGame(options.game);
  }

  /** The game as plain data, with its clocks as they stand now. A new loop can resume it. */
  get game(): State {
    const game = this.#game;
    const side = this.runningClock;
    if (!game.clocks || !side) return game;
    const left = game.clocks[side] - Math.max(0, Date.now() - this.#clocksSetAt);
    return { ...game, clocks: { ...game.clocks, [side]: Math.max(0, left) } };
  }

  /** The current position. */
  get fen(): string {
    return fenOf(this.#game);
  }

  /** The side to move. */
  get turn(): Side {
    return turnOf(this.fen);
  }

  /** The side whose clock is running, if any. The clocks start once each side has moved. */
  get runningClock(): Side | undefined {
    const { clocks, moves } = this.#game;
    return clocks && moves.length >= FREE_PLIES && this.#isLive ? this.turn : undefined;
  }

  /** The moves that the waiting side has queued, in UCI notation. */
  get premoves(): readonly string[] {
    return this.#premoves;
  }

  /** Plays a move for the side to move. Throws if it is illegal, and returns undefined if the game is over. */
  play(input: MoveInput): Move | undefined {
    return this.#play(input, []);
  }

  /**
   * Queues one of the moves that `rules.premoves` offers. Each is played as soon as its turn comes,
   * and one that is illegal by then ends the queue.
   */
  premove(uci: string): void {
    if (!this.#isLive) return;
    this.#premoves = this.#options.rules.premoves(this.#position, [...this.#premoves, uci]).premove;
  }

  /** Drops the queued premoves. A takeback, an ending and a pause do so too. */
  cancelPremoves(): void {
    this.#premoves = [];
  }

  /** Takes half-moves back, with the time that they used. A game that had ended goes on. */
  takeBack(plies = 1): void {
    const game = this.#game;
    const moves = game.moves.slice(0, Math.max(0, game.moves.length - plies));
    if (moves.length === game.moves.length) return;
    const timeOf = (side: Side) =>
      moves.findLast(({ fen }) => turnOf(fen) !== side)?.clockMs ?? game.timeControl?.baseMs ?? 0;
    const clocks = game.clocks && { white: timeOf('white'), black: timeOf('black') };
    this.#change({ ...game, moves, clocks, ending: null });
  }

  /** Ends the game, as for a resignation or an agreed draw. */
  end(ending: Ending): void {
    this.checkFlag();
    if (!this.#game.ending) this.#change({ ...this.game, ending });
  }

  /** Ends the game if a clock has run out. The loop's own timer is late after the device has slept. */
  checkFlag(): void {
    const game = this.game;
    const side = this.runningClock;
    if (!side || game.clocks?.[side] !== 0) return;
    this.#change({ ...game, ending: flagFall(this.#options.rules, positionOf(game), side) });
  }

  /** Stops the clocks and the opponents. */
  pause(): void {
    const { game } = this;
    this.#isPaused = true;
    this.cancelPremoves();
    this.#setGame(game);
  }

  /** Starts the clocks and the opponents again after `pause`. */
  resume(): void {
    if (!this.#isPaused) return;
    this.#isPaused = false;
    this.#setGame(this.#game);
  }

  get #isLive(): boolean {
    return !this.#game.ending && !this.#isPaused;
  }

  get #position(): Position {
    return { fen: this.fen, chess960: this.#game.chess960 };
  }

  /** `later` holds the mover's further premoves. */
  #play(input: MoveInput, later: readonly string[]): Move | undefined {
    this.checkFlag();
    if (this.#game.ending) return;
    const { rules } = this.#options;
    const move = this.#moveOf(input);
    const game = this.game;
    const mover = this.turn;
    const played: GameMove = { uci: move.uci, san: move.san, fen: move.fen };
    let { clocks } = game;
    if (clocks) {
      played.clockMs =
        clocks[mover] + (this.runningClock ? (game.timeControl?.incrementMs ?? 0) : 0);
      clocks = { ...clocks, [mover]: played.clockMs };
    }
    const next = { ...game, clocks, moves: [...game.moves, played] };
    const changed = { ...next, ending: rules.status(positionOf(next)).outcome };
    const due = this.#premoves;
    this.#change(changed, move, changed.ending ? [] : later);
    // `onChange` may have changed the game again.
    if (this.#game === changed) this.#playPremove(due);
    return move;
  }

  #playPremove([first, ...later]: readonly string[]): void {
    if (!first || !this.#isLive) return;
    const game = this.#game;
    const { rules, onPremove } = this.#options;
    const move = rules.legalMoves(this.#position).find(({ uci }) => uci === first);
    if (move && onPremove?.(move) !== false && this.#game === game) this.#play(first, later);
  }

  #moveOf(input: MoveInput): Move {
    return this.#options.rules.play(this.#position, input);
  }

  #change(game: State, move?: Move, premoves: readonly string[] = []): void {
    this.#premoves = premoves;
    this.#setGame(game);
    this.#options.onChange?.(game, move);
  }

  #setGame(game: State): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#game = game;
    this.#clocksSetAt = Date.now();
    this.#watchFlag();
    this.#askOpponent(this.#stopper.signal);
  }

  #watchFlag(): void {
    clearTimeout(this.#flagTimer);
    const side = this.runningClock;
    if (!side) return;
    const look = () => {
      this.checkFlag();
      this.#watchFlag();
    };
    this.#flagTimer = setTimeout(look, Math.min(this.game.clocks?.[side] ?? 0, LONGEST_TIMER_MS));
  }

  async #askOpponent(signal: AbortSignal): Promise<void> {
    // This wait lets the caller pause the game first, or make the move itself.
    await Promise.resolve();
    const opponent = this.#options.opponents?.[this.turn];
    if (signal.aborted || !this.#isLive || !opponent) return;
    let move: Move;
    try {
      const answer = await opponent.move(this.game, signal);
      move = this.#moveOf(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.pause();
      return this.#options.onError?.(error);
    }
    // An error of the caller's own `onChange` is not the opponent's, and must not be hidden.
    if (!signal.aborted) this.play(move.uci);
  }
}
