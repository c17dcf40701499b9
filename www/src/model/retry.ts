import { batch, computed, signal } from '@preact/signals';
import type { Position } from 'crosier';
import type { Move } from 'crosier/rules';
import { type Side, turnOf } from './fen.js';
import { Playback } from './playback.js';
import { type Refutation, refute } from './refutation.js';
import { rules } from './rules.js';
import type { EngineSource } from './source.js';
import type { Slip } from './study.js';

/** The errors of a side that a better move would have avoided. Claiming a draw is no move. */
export function retriable(slips: readonly Slip[], side: Side): Slip[] {
  return slips.filter(({ before, best }) => turnOf(before.fen) === side && best.pv.length > 0);
}

export interface Attempt {
  move: Move;
  verdict: 'checking' | 'right' | 'wrong' | 'shown';
  /** Of a wrong move. */
  refutation?: Refutation;
}

/** One side's errors, replayed as puzzles. */
export class Retry {
  readonly slips: readonly Slip[];
  readonly index = signal(0);
  readonly attempt = signal<Attempt>();
  readonly solved = signal(0);
  /** While a wrong move is being refuted on the board. */
  readonly playback = signal<Playback>();
  /** Absent after the last one. */
  readonly slip = computed((): Slip | undefined => this.slips[this.index.value]);
  readonly #chess960: boolean;
  readonly #engine: EngineSource;

  constructor(slips: readonly Slip[], chess960: boolean, engine: EngineSource) {
    this.slips = slips;
    this.#chess960 = chess960;
    this.#engine = engine;
  }

  /** The position that waits for a move, if one does. */
  get position(): Position | undefined {
    const isOpen = (this.attempt.value?.verdict ?? 'wrong') === 'wrong';
    return isOpen ? this.slip.value?.before.position(this.#chess960) : undefined;
  }

  get isChecking(): boolean {
    return this.attempt.value?.verdict === 'checking';
  }

  /** Any move is right that a review would not call an error. Throws if it is not legal. */
  async try(text: string): Promise<void> {
    const [position, slip] = [this.position, this.slip.value];
    if (!position || !slip) return;
    const move = rules.play(position, text);
    const isKnownError = move.uci === slip.after.move.uci;
    const trial = { position, move, best: slip.best.score, isKnownError };
    this.#show({ move, verdict: 'checking' });
    try {
      const isBest = move.uci === slip.best.pv[0];
      const refutation = isBest ? undefined : await this.#engine.use((one) => refute(one, trial));
      batch(() => {
        this.#show({ move, verdict: refutation ? 'wrong' : 'right', refutation });
        this.solved.value += Number(!refutation);
      });
    } catch (error) {
      this.attempt.value = undefined;
      throw error;
    }
  }

  showAnswer(): void {
    const [position, slip] = [this.position, this.slip.value];
    if (!position || !slip) return;
    this.#show({ move: rules.play(position, slip.best.pv[0]), verdict: 'shown' });
  }

  /** Does nothing while a move is being checked, whose verdict would be lost. */
  next(): void {
    if (this.isChecking) return;
    batch(() => {
      this.#show(undefined);
      this.index.value++;
    });
  }

  /** Plays the last wrong move's refutation, and then brings the position back. */
  playBack(): void {
    this.endPlayback();
    const moves = this.attempt.value?.refutation?.moves;
    if (moves) this.playback.value = new Playback(moves, () => this.endPlayback());
  }

  endPlayback(): void {
    this.playback.peek()?.pause();
    this.playback.value = undefined;
  }

  #show(attempt: Attempt | undefined): void {
    batch(() => {
      this.attempt.value = attempt;
      this.playBack();
    });
  }
}
