import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Line, ReviewedMove } from 'crosier';
import { type BoardView, offerOf } from 'crosier/board';
import {
  announced,
  DRAW,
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
import type { Start } from '../app/reading.js';
import { rules } from '../app/rules.js';
import { fensOf, type PlayedGame } from '../storage/played-game.js';
import { settings } from '../storage/settings.js';
import { acceptsDraw, advise } from './advice.js';
import { findBlunder, findThreat, hasTimeToCoach, type Threat } from './coach.js';
import { type GuestPlayer, guestPlayer } from './guests.js';
import { firstHint, type Hint, nextHint } from './hints.js';
import { levelPlayer } from './level-player.js';
import { myLevel } from './rating.js';

type Question<Answer> = (
  engine: LazyEngine,
  game: PlayedGame,
  signal: AbortSignal,
) => Promise<Answer>;

/** A game while it is being played: the package's loop as signals, with the coach and draw offers. */
export class Play {
  readonly game: Signal<PlayedGame>;
  readonly premoves = signal<readonly string[]>([]);
  readonly hint = signal<Hint>();
  /** The user's last move, while the coach has stopped the game for it. */
  readonly blunder = signal<ReviewedMove>();
  readonly threat = signal<Threat>();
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
  readonly #loop: GameLoop<PlayedGame>;
  readonly #guest?: GuestPlayer;
  /** What the game has gained that the loop knows nothing of. */
  readonly #notes: Partial<PlayedGame> = {};
  /** Whether the user stands by the last move, whatever the coach thinks of it. */
  #isMoveKept = false;
  #isPremoving = false;
  /** Aborts when the game changes, so no advice arrives for an earlier position. */
  #stopper = new AbortController();

  /** `pace` is passed on to `engineOpponent`. */
  constructor(game: PlayedGame, engine: LazyEngine, pace?: number) {
    this.game = signal(game);
    this.#engine = engine;
    this.#guest = game.guest && guestPlayer(game.guest, (cause) => this.#forfeit(cause));
    const player = this.#coached(this.#guest ?? this.#level(game, pace));
    this.#loop = new GameLoop({
      rules,
      game,
      opponents: game.opponent ? {} : { [opponent(game.side)]: player },
      onChange: (changed, move) => this.#follow(changed, move),
      onPremove: () => {
        this.#isPremoving = true;
        return true;
      },
      onError: (error) => this.#fail(error),
    });
    // Whoever has made this may still pause it.
    queueMicrotask(() => this.watchThreats());
  }

  /** The user's moves, or else their premoves and the pieces as those leave them. */
  get offer(): Partial<BoardView> {
    if (!this.isLive.value || this.blunder.value) return { moves: [] };
    if (!this.isPersonsTurn.value) return rules.premoves(this.#position, this.premoves.value);
    return offerOf(rules.legalMoves(positionOf(this.game.value)));
  }

  get runningClock(): Side | undefined {
    this.game.value;
    return this.isLive.value && !this.blunder.value ? this.#loop.runningClock : undefined;
  }

  /** The game, with its clocks as they stand now. */
  get now(): PlayedGame {
    return this.runningClock ? { ...this.#loop.game, ...this.#notes } : this.game.value;
  }

  get canTakeBack(): boolean {
    return this.isLive.value && this.#lastOwnPly() >= (this.game.value.givenPlies ?? 0);
  }

  /** Plays the user's move, or queues it for their turn. Throws if it is their turn and illegal. */
  move(text: string): void {
    if (this.isPersonsTurn.value) this.#loop.play(text);
    else this.#loop.premove(text);
    this.premoves.value = this.#loop.premoves;
  }

  cancelPremoves(): void {
    this.#loop.cancelPremoves();
    this.premoves.value = this.#loop.premoves;
  }

  /** Ends the game if a clock has run out. */
  checkFlag(): void {
    this.#loop.checkFlag();
  }

  /** Goes back to before a person's last move, with the clocks of that time. */
  takeBack(): void {
    if (!this.canTakeBack) return;
    const undone = this.game.value.moves.slice(this.#lastOwnPly());
    batch(() => {
      this.thought.value = undefined;
      this.announcement.value = `taken back: ${undone.map((move) => announced(move)).join(', ')}`;
      this.#noteHelp();
      this.#loop.takeBack(undone.length);
      this.#loop.resume();
    });
  }

  /** Lets the game go on after the coach has stopped it. */
  keepMove(): void {
    if (!this.isLive.value) return;
    this.#isMoveKept = true;
    this.#loop.resume();
    this.blunder.value = undefined;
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

  /** Each call tells more. */
  async askForHint(): Promise<void> {
    const tell = (first: () => Hint) => {
      this.isDrawDeclined.value = false;
      this.hint.value = this.hint.value ? nextHint(this.hint.value) : first();
      this.#noteHelp();
    };
    const known = this.hint.value;
    if (known) tell(() => known);
    else await this.#ask(advise, (line) => tell(() => firstHint(this.#position, line)));
  }

  /** Looks for a threat, if the coach is on and the user is to move. */
  async watchThreats(): Promise<void> {
    if (!this.#isCoaching || !this.isPersonsTurn.value) return;
    const find: Question<Threat | undefined> = (engine, game, signal) =>
      findThreat(engine, game, myLevel.value, signal);
    await this.#ask(find, (threat) => {
      this.threat.value = threat;
    });
  }

  /** Stops the clocks and the engine for good. A new `Play` can resume the game. */
  interrupt(reason: string): void {
    const now = this.isLive.value ? { ...this.#loop.game, ...this.#notes } : this.game.value;
    this.#loop.pause();
    this.#stopper.abort();
    this.#guest?.close();
    batch(() => {
      this.interruption.value = reason;
      this.game.value = now;
      this.#clearAdvice();
    });
  }

  get #position(): Start {
    return { fen: this.fen.value, chess960: this.game.value.chess960 };
  }

  get #isCoaching(): boolean {
    return settings.isCoached.value && !this.game.value.opponent && hasTimeToCoach(this.now);
  }

  #level(game: PlayedGame, pace?: number): Opponent {
    return levelPlayer(this.#engine, game, {
      pace,
      onLine: (line) => {
        this.thought.value = { ...line, fen: this.fen.value };
      },
      onResign: () => this.resign(opponent(game.side)),
    });
  }

  /** The opponent is asked only once the coach has let the user's move pass. */
  #coached(player: Opponent): Opponent {
    return {
      move: async (_, signal) => {
        if (this.#isCoaching && this.canTakeBack && !this.#isMoveKept) {
          const blunder = await findBlunder(this.#engine, this.now, signal);
          if (blunder && !signal.aborted) this.#stopFor(blunder);
          signal.throwIfAborted();
        }
        return player.move(this.now, signal);
      },
    };
  }

  #stopFor(blunder: ReviewedMove): void {
    this.#loop.pause();
    batch(() => {
      this.blunder.value = blunder;
      this.premoves.value = [];
    });
  }

  #noteHelp(): void {
    if (!this.game.value.isRated) return;
    this.#notes.isRated = false;
    this.game.value = { ...this.now, ...this.#notes };
  }

  #isPersons(side: Side): boolean {
    return this.game.value.opponent === 'friend' || side === this.game.value.side;
  }

  #lastOwnPly(): number {
    return this.game.value.moves.findLastIndex(({ fen }) => this.#isPersons(opponent(turnOf(fen))));
  }

  #follow(game: PlayedGame, move?: Move): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#isMoveKept = false;
    if (game.ending) this.#guest?.close();
    // A premove follows the opponent's move at once, so the two are announced together.
    const moves = game.moves.slice(this.#isPremoving ? -2 : -1);
    this.#isPremoving = false;
    batch(() => {
      this.game.value = { ...game, ...this.#notes };
      this.#clearAdvice();
      if (move) this.announcement.value = moves.map((each) => announced(each)).join(', ');
    });
    this.watchThreats();
  }

  #clearAdvice(): void {
    this.premoves.value = this.#loop.premoves;
    this.hint.value = undefined;
    this.blunder.value = undefined;
    this.threat.value = undefined;
    this.isDrawDeclined.value = false;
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
    question: Question<Answer>,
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
