import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Line } from 'crosier';
import type { GameMove } from 'crosier/rules';
import { type Offer, offerOf } from '../../../web/board/view.js';
import { opponent, type Side, turnOf } from './fen.js';
import {
  DRAW,
  type Ending,
  fensOf,
  flagFall,
  type PlayedGame,
  positionOf,
  winFor,
} from './game.js';
import { acceptsDraw, chooseMove, suggestMove } from './opponent.js';
import { premoves } from './premoves.js';
import { rules } from './rules.js';
import type { EngineSource } from './source.js';
import { announced, messageOf } from './words.js';

/** The clocks start once each side has moved. */
const FREE_PLIES = 2;

/** A game against the engine, while it is being played. */
export class Play {
  readonly game: Signal<PlayedGame>;
  readonly premove = signal<string>();
  readonly hint = signal<GameMove>();
  readonly isDrawDeclined = signal(false);
  /** What has last happened on the board, for those who cannot see it. */
  readonly announcement = signal('');
  /** What the engine expected when it last moved, and from where. */
  readonly thought = signal<Line & { depth: number; fen: string }>();
  /** Why the game stands still, if it does. */
  readonly interruption = signal<string>();
  readonly fen = computed(() => fensOf(this.game.value).at(-1) as string);
  readonly turn = computed(() => turnOf(this.fen.value));
  readonly isLive = computed(() => !this.game.value.ending && !this.interruption.value);
  readonly isPersonsTurn = computed(
    () => this.isLive.value && this.turn.value === this.game.value.side,
  );
  readonly #engine: EngineSource;
  /** When the game's clocks showed what it says. Timers stall in a hidden tab, and this does not. */
  #clocksSetAt = Date.now();
  /** Aborts when the position changes, so no answer arrives for an earlier one. */
  #moment = new AbortController();

  constructor(game: PlayedGame, engine: EngineSource) {
    this.game = signal(game);
    this.#engine = engine;
    this.#letEngineMove();
  }

  /** The person's moves, or premoves. */
  get offer(): Offer {
    const game = this.game.value;
    if (!this.isLive.value) return { moves: [] };
    if (!this.isPersonsTurn.value) return premoves(this.fen.value, game.side, game.chess960);
    return offerOf(rules.legalMoves(positionOf(game)));
  }

  get runningClock(): Side | undefined {
    const { clocks, moves } = this.game.value;
    return clocks && moves.length >= FREE_PLIES && this.isLive.value ? this.turn.value : undefined;
  }

  /** The game, with its clocks as they stand now. */
  get now(): PlayedGame {
    const [game, side] = [this.game.value, this.runningClock];
    if (!game.clocks || !side) return game;
    const left = game.clocks[side] - Math.max(0, Date.now() - this.#clocksSetAt);
    return { ...game, clocks: { ...game.clocks, [side]: Math.max(0, left) } };
  }

  get canTakeBack(): boolean {
    return this.isLive.value && this.#lastOwnPly() >= 0;
  }

  /** Plays the person's move, or keeps it for their turn. Throws if it is their turn and illegal. */
  move(text: string): void {
    if (this.isPersonsTurn.value) this.#record(text);
    else if (this.isLive.value) this.premove.value = text;
  }

  /** Ends the game if a flag has fallen. */
  checkFlag(): void {
    const side = this.runningClock;
    if (side && this.now.clocks?.[side] === 0) this.#end(flagFall(positionOf(this.now), side));
  }

  /** Goes back to before the person's last move, with the clocks of that time. */
  takeBack(): void {
    if (!this.canTakeBack) return;
    const game = this.game.value;
    const moves = game.moves.slice(0, this.#lastOwnPly());
    const timeOf = (side: Side) =>
      moves.findLast(({ fen }) => turnOf(fen) !== side)?.clockMs ?? game.timeControl?.baseMs ?? 0;
    const clocks = game.clocks && { white: timeOf('white'), black: timeOf('black') };
    this.thought.value = undefined;
    this.announcement.value = `taken back: ${game.moves.slice(moves.length).map(announced).join(', ')}`;
    this.#become({ ...game, moves, clocks });
  }

  resign(): void {
    this.#end({ result: winFor(opponent(this.game.value.side)), reason: 'resignation' });
  }

  async offerDraw(): Promise<void> {
    await this.#ask(acceptsDraw, (isAccepted) => {
      if (isAccepted) this.#end({ result: DRAW, reason: 'agreement' });
      else this.isDrawDeclined.value = true;
    });
  }

  async askForHint(): Promise<void> {
    await this.#ask(suggestMove, (uci) => {
      this.isDrawDeclined.value = false;
      this.hint.value = rules.play(positionOf(this.game.value), uci);
    });
  }

  /** Stops the clocks and the engine for good. A new `Play` can take the game up. */
  interrupt(reason: string): void {
    const { now } = this;
    this.#moment.abort();
    batch(() => {
      this.interruption.value = reason;
      this.game.value = now;
    });
  }

  #lastOwnPly(): number {
    const { moves, side } = this.game.value;
    return moves.findLastIndex(({ fen }) => turnOf(fen) !== side);
  }

  /** A premove follows its cue at once, so the two are announced together. */
  #record(text: string, cue?: string): void {
    const move: GameMove = rules.play(positionOf(this.game.value), text);
    this.checkFlag();
    if (!this.isLive.value) return;
    const [game, mover] = [this.now, this.turn.value];
    let { clocks } = game;
    if (clocks) {
      move.clockMs = clocks[mover] + (this.runningClock ? (game.timeControl?.incrementMs ?? 0) : 0);
      clocks = { ...clocks, [mover]: move.clockMs };
    }
    const next = { ...game, clocks, moves: [...game.moves, move] };
    this.announcement.value = (cue ? `${cue}, ` : '') + announced(move);
    this.#become({ ...next, ending: rules.status(positionOf(next)).outcome });
  }

  #end(ending: Ending): void {
    if (this.isLive.value) this.#become({ ...this.now, ending });
  }

  #become(game: PlayedGame): void {
    this.#moment.abort();
    this.#moment = new AbortController();
    this.#clocksSetAt = Date.now();
    batch(() => {
      this.game.value = game;
      this.premove.value = this.hint.value = undefined;
      this.isDrawDeclined.value = false;
    });
    this.#letEngineMove();
  }

  #letEngineMove(): void {
    if (this.isPersonsTurn.value) return;
    this.#ask(chooseMove, (best) => {
      const premove = this.premove.value;
      this.thought.value = { ...best, fen: this.fen.value };
      this.#record(best.pv[0]);
      if (premove && this.offer.moves.includes(premove))
        this.#record(premove, this.announcement.value);
    });
  }

  async #ask<Answer>(
    question: (engine: EngineSource, game: PlayedGame, signal: AbortSignal) => Promise<Answer>,
    onAnswer: (answer: Answer) => void,
  ): Promise<void> {
    if (!this.isLive.value) return;
    const { signal } = this.#moment;
    try {
      const answer = await question(this.#engine, this.now, signal);
      if (!signal.aborted) onAnswer(answer);
    } catch (error) {
      if (!signal.aborted) this.interrupt(`The engine failed: ${messageOf(error)}`);
    }
  }
}
