import { turnOf } from '../common/fen.js';
import type { GameMove, Move, MoveInput, Side } from '../common/types.js';
import type { Rules } from '../rules/types.js';
import type { Opponent } from './opponent.js';
import { type Ending, fenOf, flagFall, type GameState, positionOf } from './state.js';

/** The clocks start once each side has moved. */
const FREE_PLIES = 2;
/** A timer takes no more than 24 days. */
const LONGEST_TIMER_MS = 3_600_000;

export interface LoopOptions<State extends GameState = GameState> {
  rules: Rules;
  /** From `startGame`, or as it was saved. Fields of the caller's own are carried along. */
  game: State;
  /** A side that has none is played through `play`. */
  opponents?: Partial<Record<Side, Opponent>>;
  /** Hears of each move, takeback and ending. */
  onChange?(game: State, move?: Move): void;
  /** An opponent has failed, and the game is paused. */
  onError?(error: unknown): void;
}

/** Runs a game: asks opponents for their moves, keeps the clocks, and ends it by the rules. */
export class GameLoop<State extends GameState = GameState> {
  readonly #options: LoopOptions<State>;
  #game: State;
  #isPaused = false;
  /** When the clocks showed what the game says. Timers stall in a hidden tab, and this does not. */
  #clocksSetAt = Date.now();
  #flagTimer?: ReturnType<typeof setTimeout>;
  /** Aborts at each change, so that no answer arrives for an earlier position. */
  #moment = new AbortController();

  constructor(options: LoopOptions<State>) {
    this.#options = options;
    this.#game = options.game;
    this.#become(options.game);
  }

  /** With its clocks as they stand now. */
  get game(): State {
    const [game, side] = [this.#game, this.runningClock];
    if (!game.clocks || !side) return game;
    const left = game.clocks[side] - Math.max(0, Date.now() - this.#clocksSetAt);
    return { ...game, clocks: { ...game.clocks, [side]: Math.max(0, left) } };
  }

  get fen(): string {
    return fenOf(this.#game);
  }

  get turn(): Side {
    return turnOf(this.fen);
  }

  get runningClock(): Side | undefined {
    const { clocks, moves } = this.#game;
    return clocks && moves.length >= FREE_PLIES && this.#isLive ? this.turn : undefined;
  }

  /** Plays for the side to move, and throws if that is illegal. It is too late once the game has ended. */
  play(input: MoveInput): Move | undefined {
    this.checkFlag();
    if (this.#game.ending) return;
    const { rules } = this.#options;
    const move = this.#moveOf(input);
    const [game, mover] = [this.game, this.turn];
    const played: GameMove = { uci: move.uci, san: move.san, fen: move.fen };
    let { clocks } = game;
    if (clocks) {
      played.clockMs =
        clocks[mover] + (this.runningClock ? (game.timeControl?.incrementMs ?? 0) : 0);
      clocks = { ...clocks, [mover]: played.clockMs };
    }
    const next = { ...game, clocks, moves: [...game.moves, played] };
    this.#change({ ...next, ending: rules.status(positionOf(next)).outcome }, move);
    return move;
  }

  /** Goes back to the clocks of that time too, and out of any ending. */
  takeBack(plies = 1): void {
    const game = this.#game;
    const moves = game.moves.slice(0, Math.max(0, game.moves.length - plies));
    if (moves.length === game.moves.length) return;
    const timeOf = (side: Side) =>
      moves.findLast(({ fen }) => turnOf(fen) !== side)?.clockMs ?? game.timeControl?.baseMs ?? 0;
    const clocks = game.clocks && { white: timeOf('white'), black: timeOf('black') };
    this.#change({ ...game, moves, clocks, ending: null });
  }

  /** For a resignation or an agreed draw. */
  end(ending: Ending): void {
    this.checkFlag();
    if (!this.#game.ending) this.#change({ ...this.game, ending });
  }

  /** Ends the game if a flag has fallen. The loop's own timer is late after the device has slept. */
  checkFlag(): void {
    const [game, side] = [this.game, this.runningClock];
    if (!side || game.clocks?.[side] !== 0) return;
    this.#change({ ...game, ending: flagFall(this.#options.rules, positionOf(game), side) });
  }

  /** Stops the clocks and the opponents. */
  pause(): void {
    const { game } = this;
    this.#isPaused = true;
    this.#become(game);
  }

  resume(): void {
    if (!this.#isPaused) return;
    this.#isPaused = false;
    this.#become(this.#game);
  }

  get #isLive(): boolean {
    return !this.#game.ending && !this.#isPaused;
  }

  #moveOf(input: MoveInput): Move {
    return this.#options.rules.play({ fen: this.fen, chess960: this.#game.chess960 }, input);
  }

  #change(game: State, move?: Move): void {
    this.#become(game);
    this.#options.onChange?.(game, move);
  }

  #become(game: State): void {
    this.#moment.abort();
    this.#moment = new AbortController();
    this.#game = game;
    this.#clocksSetAt = Date.now();
    this.#watchFlag();
    this.#askOpponent(this.#moment.signal);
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
    // The caller may first pause the game, or make the move itself.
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
