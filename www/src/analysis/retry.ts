import { batch, computed, signal } from '@preact/signals';
import { turnOf } from 'crosier/game';
import type { Side } from 'crosier/rules';
import type { LazyEngine } from '../app/lazy-engine.js';
import { Solver } from '../solver/index.js';
import type { ReviewedError } from './study.js';

/** The errors of a side that a better move would have avoided. Claiming a draw is no move. */
export function retriable(errors: readonly ReviewedError[], side: Side): ReviewedError[] {
  return errors.filter(({ before, best }) => turnOf(before.fen) === side && best.pv.length > 0);
}

/** One side's errors, replayed as problems of one move. */
export class Retry {
  readonly errors: readonly ReviewedError[];
  readonly index = signal(0);
  /** How many of the errors before the current one were solved. */
  readonly solved = signal(0);
  /** The current error. It is undefined after the last one. */
  readonly error = computed((): ReviewedError | undefined => this.errors[this.index.value]);
  /** The solver for the current error. After the last error, a finished one keeps that position on the board. */
  readonly solver = computed(() => {
    const { before, after, best } = this.error.value ?? this.errors[this.errors.length - 1];
    const problem = {
      position: before.position(this.#chess960),
      start: before.move,
      answers: [best.pv.slice(0, 1)],
      score: best.score,
      error: after.move,
      isOneMove: true,
    };
    const solver = new Solver(problem, this.#engine);
    if (!this.error.value) solver.state.value = 'shown';
    return solver;
  });
  readonly #chess960: boolean;
  readonly #engine: LazyEngine;

  constructor(errors: readonly ReviewedError[], chess960: boolean, engine: LazyEngine) {
    this.errors = errors;
    this.#chess960 = chess960;
    this.#engine = engine;
  }

  /** Goes to the next error, unless a move is being checked, whose result would be lost. */
  next(): void {
    const state = this.solver.value.state.value;
    if (state === 'checking') return;
    batch(() => {
      if (state === 'solved') this.solved.value++;
      this.index.value++;
    });
  }
}
