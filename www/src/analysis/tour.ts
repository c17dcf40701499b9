import { computed, signal } from '@preact/signals';
import { playOut, startOf } from '../app/explanation.js';
import type { LazyEngine } from '../app/lazy-engine.js';
import { Playback } from '../app/playback.js';
import { Solver } from '../solver/index.js';
import { asks, type Moment, problemOf } from './moments.js';

/** A walk through some moments of a review, which asks before it tells. */
export class Tour {
  readonly moments: readonly Moment[];
  readonly index = signal(0);
  /** The indexes of the moments that were solved, and then left. */
  readonly solved = signal<number[]>([]);
  /** The current moment. It is undefined after the last one. */
  readonly moment = computed((): Moment | undefined => this.moments[this.index.value]);
  /** The solver for the current moment. After the last, a finished one keeps that move on the board. */
  readonly solver = computed(() => {
    const last = this.moments[this.moments.length - 1];
    const moment: Moment = this.moment.value ?? { ...last, task: 'tell' };
    const solver = new Solver(problemOf(moment, this.#chess960), this.#engine);
    if (!asks(moment)) solver.state.value = 'shown';
    return solver;
  });
  readonly #chess960: boolean;
  readonly #engine: LazyEngine;

  constructor(moments: readonly Moment[], chess960: boolean, engine: LazyEngine) {
    this.moments = moments;
    this.#chess960 = chess960;
    this.#engine = engine;
  }

  /** Goes to a moment, unless a move is being checked, whose result would be lost. */
  visit(index: number): void {
    const solver = this.solver.value;
    if (solver.state.value === 'checking') return;
    solver.endPlayback();
    if (solver.state.value === 'solved')
      this.solved.value = [...new Set([...this.solved.value, this.index.value])];
    this.index.value = index;
  }

  next(): void {
    this.visit(this.index.value + 1);
  }

  /** Plays the line that explains the current moment, and then brings the position back. */
  playReason(): void {
    const { node, judged } = this.moment.value ?? {};
    if (!node || !judged?.explanation) return;
    const solver = this.solver.value;
    const { move } = startOf(judged.explanation, node);
    const line = playOut(move.fen, judged.explanation.line, this.#chess960);
    solver.endPlayback();
    solver.playback.value = new Playback([move, ...line], () => solver.endPlayback());
  }
}
