import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Line } from 'crosier';
import { type Offer, offerOf } from 'crosier/board';
import {
  announced,
  DRAW,
  engineOpponent,
  GameLoop,
  messageOf,
  type Opponent,
  opponent,
  positionOf,
  turnOf,
  winFor,
} from 'crosier/game';
import type { Move, Side } from 'crosier/rules';
import type { LazyEngine } from '../app/lazy-engine.js';
import { rules } from '../app/rules.js';
import { fensOf, type PlayedGame } from '../storage/played-game.js';
import { acceptsDraw, advise } from './advice.js';
import { type GuestPlayer, guestPlayer } from './guests.js';

/** A game while it is being played: the package's loop as signals, with premoves, hints and draw offers. */
export class Play {
  readonly game: Signal<PlayedGame>;
  readonly premove = signal<string>();
  readonly hint = signal<Move>();
  readonly isDrawDeclined = signal(false);
  /** The last thing that happened on the board, for screen readers. */
  readonly announcement = signal('');
  /** The line that the engine expected when it last moved, and the position where it starts. */
  readonly thought = signal<Line & { depth: number; fen: string }>();
  /** Why the game is paused, if it is. */
  readonly interruption = signal<string>();
  readonly fen = computed(() => fensOf(this.game.value).at(-1) as string);
  readonly turn = computed(() => turnOf(this.fen.value));
  readonly isLive = computed(() => !this.game.value.ending && !this.interruption.value);
  readonly isPersonsTurn = computed(() => this.isLive.value && this.#isPersons(this.turn.value));
  readonly #engine: LazyEngine;
  readonly #pace?: number;
  readonly #loop: GameLoop<PlayedGame>;
  readonly #guest?: GuestPlayer;
  /** What the game has gained that the loop knows nothing of. */
  #notes: Partial<PlayedGame> = {};
  /** Aborts when the game changes, so no advice arrives for an earlier position. */
  #stopper = new AbortController();

  /** `pace` is passed on to `engineOpponent`. */
  constructor(game: PlayedGame, engine: LazyEngine, pace?: number) {
    this.#pace = pace;
    this.game = signal(game);
    this.#engine = engine;
    this.#guest = game.guest && guestPlayer(game.guest, (cause) => this.#forfeit(cause));
    this.#loop = new GameLoop({
      rules,
      game,
      opponents: game.opponent ? {} : { [opponent(game.side)]: this.#guest ?? this.#crosier(game) },
      onChange: (changed, move) => this.#follow(changed, move),
      onError: (error) => this.#fail(error),
    });
  }

  /** The user's moves, or premoves. */
  get offer(): Offer {
    const game = this.game.value;
    if (!this.isLive.value) return { moves: [] };
    if (!this.isPersonsTurn.value)
      return rules.premoves({ fen: this.fen.value, chess960: game.chess960 });
    return offerOf(rules.legalMoves(positionOf(game)));
  }

  get runningClock(): Side | undefined {
    this.game.value;
    return this.isLive.value ? this.#loop.runningClock : undefined;
  }

  /** The game, with its clocks as they stand now. */
  get now(): PlayedGame {
    return this.runningClock ? this.#loop.game : this.game.value;
  }

  get canTakeBack(): boolean {
    return this.isLive.value && this.#lastOwnPly() >= 0;
  }

  /** Plays the user's move, or keeps it for their turn. Throws if it is their turn and illegal. */
  move(text: string): void {
    if (this.isPersonsTurn.value) this.#loop.play(text);
    else if (this.isLive.value) this.premove.value = text;
  }

  /** Ends the game if a clock has run out. */
  checkFlag(): void {
    this.#loop.checkFlag();
  }

  /** Goes back to before a person's last move, with the clocks of that time. */
  takeBack(): void {
    if (!this.canTakeBack) return;
    const undone = this.game.value.moves.slice(this.#lastOwnPly());
    this.thought.value = undefined;
    this.announcement.value = `taken back: ${undone.map((move) => announced(move)).join(', ')}`;
    this.#loop.takeBack(undone.length);
  }

  resign(side: Side = this.game.value.side): void {
    if (this.isLive.value)
      this.#loop.end({ result: winFor(opponent(side)), reason: 'resignation' });
  }

  agreeDraw(): void {
    if (this.isLive.value) this.#loop.end({ result: DRAW, reason: 'agreement' });
  }

  async offerDraw(): Promise<void> {
    await this.#ask(acceptsDraw, (isAccepted) => {
      if (isAccepted) this.agreeDraw();
      else this.isDrawDeclined.value = true;
    });
  }

  async askForHint(): Promise<void> {
    await this.#ask(advise, ({ move }) => {
      this.isDrawDeclined.value = false;
      this.hint.value = rules.play(positionOf(this.game.value), move);
    });
  }

  /** Stops the clocks and the engine for good. A new `Play` can resume the game. */
  interrupt(reason: string): void {
    const { game } = this.#loop;
    const now = this.isLive.value ? game : this.game.value;
    this.#loop.pause();
    this.#stopper.abort();
    this.#guest?.close();
    batch(() => {
      this.interruption.value = reason;
      this.game.value = now;
    });
  }

  #crosier({ elo }: PlayedGame): Opponent {
    const lazyEngine = this.#engine;
    return engineOpponent(
      {
        bestMove: (request) => lazyEngine.use((engine) => engine.bestMove(request)),
        predict: (request) => lazyEngine.use((engine) => engine.predict(request)),
      },
      {
        elo: elo ?? undefined,
        pace: this.#pace,
        onLine: (line) => {
          this.thought.value = { ...line, fen: this.fen.value };
        },
      },
    );
  }

  #isPersons(side: Side): boolean {
    return this.game.value.opponent === 'friend' || side === this.game.value.side;
  }

  #lastOwnPly(): number {
    return this.game.value.moves.findLastIndex(({ fen }) => this.#isPersons(opponent(turnOf(fen))));
  }

  #follow(game: PlayedGame, move?: Move): void {
    const premove = this.premove.value;
    this.#stopper.abort();
    this.#stopper = new AbortController();
    if (game.ending) this.#guest?.close();
    batch(() => {
      this.game.value = { ...game, ...this.#notes };
      this.premove.value = undefined;
      this.hint.value = undefined;
      this.isDrawDeclined.value = false;
      if (move) this.announcement.value = announced(move);
    });
    if (!move || !premove || !this.offer.moves.includes(premove)) return;
    // A premove follows the opponent's move at once, so the two are announced together.
    const reply = this.#loop.play(premove);
    if (reply) this.announcement.value = [move, reply].map((move) => announced(move)).join(', ');
  }

  #forfeit(cause: string): void {
    this.#notes.forfeit = cause;
    this.resign(opponent(this.game.value.side));
  }

  #fail(error: unknown): void {
    const name = this.game.value.guest?.name;
    const culprit = name && !this.isPersonsTurn.value ? name : 'The engine';
    this.interrupt(`${culprit} failed: ${messageOf(error)}`);
  }

  async #ask<Answer>(
    question: (engine: LazyEngine, game: PlayedGame, signal: AbortSignal) => Promise<Answer>,
    onAnswer: (answer: Answer) => void,
  ): Promise<void> {
    if (!this.isLive.value) return;
    const { signal } = this.#stopper;
    try {
      const answer = await question(this.#engine, this.now, signal);
      if (!signal.aborted) onAnswer(answer);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }
}
