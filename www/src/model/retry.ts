import { computed, signal } from '@preact/signals';
import type { Position } from 'crosier';
import type { Move } from 'crosier/rules';
import { rules } from './rules.js';
import type { EngineSource } from './source.js';
import { ERROR_NAGS, type Slip } from './study.js';

const NODES = 150_000;

export interface Attempt {
  move: Move;
  verdict: 'checking' | 'right' | 'wrong' | 'shown';
}

/** One side's errors, replayed as puzzles. */
export class Retry {
  readonly slips: readonly Slip[];
  readonly index = signal(0);
  readonly attempt = signal<Attempt>();
  readonly solved = signal(0);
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

  /** Any move is right that a review would not call an error. Throws if it is not legal. */
  async try(text: string): Promise<void> {
    const [position, slip] = [this.position, this.slip.value];
    if (!position || !slip) return;
    const move = rules.play(position, text);
    const attempt: Attempt = { move, verdict: 'checking' };
    this.attempt.value = attempt;
    let isRight = move.uci === slip.best.pv[0];
    try {
      isRight ||= move.uci !== slip.after.move.uci && (await this.#holds(slip, move));
    } finally {
      if (this.attempt.value === attempt) {
        this.attempt.value = { move, verdict: isRight ? 'right' : 'wrong' };
        this.solved.value += Number(isRight);
      }
    }
  }

  showAnswer(): void {
    const [position, slip] = [this.position, this.slip.value];
    if (!position || !slip) return;
    this.attempt.value = { move: rules.play(position, slip.best.pv[0]), verdict: 'shown' };
  }

  next(): void {
    this.attempt.value = undefined;
    this.index.value++;
  }

  async #holds({ before }: Slip, { uci }: Move): Promise<boolean> {
    const request = { fen: before.fen, moves: [uci], chess960: this.#chess960, nodes: NODES };
    const { moves } = await this.#engine.use((engine) => engine.review(request));
    return !(moves[0].judgement in ERROR_NAGS);
  }
}
