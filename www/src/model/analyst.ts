import { signal } from '@preact/signals';
import type { Analysis } from 'crosier';
import type { EngineSource } from './source.js';
import type { Study } from './study.js';
import type { MoveNode } from './tree.js';

/** The engine's work on a study: live lines, and the review. */
export class Analyst {
  /** From 0 to 1, during a review. */
  readonly reviewProgress = signal<number>();
  readonly #latest = signal<{ node: MoveNode; analysis: Analysis }>();
  readonly #study: Study;
  readonly #engine: EngineSource;
  #review?: AbortController;

  constructor(study: Study, engine: EngineSource) {
    this.#study = study;
    this.#engine = engine;
  }

  /** Never that of another position than the cursor's. */
  get analysis(): Analysis | undefined {
    const latest = this.#latest.value;
    return latest?.node === this.#study.cursor.value ? latest.analysis : undefined;
  }

  /** Analyses the cursor's position until the signal aborts. */
  async watch(lines: number, signal: AbortSignal): Promise<void> {
    const [node, position] = [this.#study.cursor.value, this.#study.position];
    const analysing = this.#engine.use(async (engine) => {
      for await (const analysis of engine.analyse({ ...position, lines, signal })) {
        this.#latest.value = { node, analysis };
      }
    });
    await unlessAborted(analysing, signal);
  }

  async review(): Promise<void> {
    if (this.reviewProgress.value !== undefined) return;
    const line = this.#study.reviewableLine.value;
    const moves = line.slice(1).map(({ move }) => move.uci);
    const position = { fen: line[0].fen, moves, chess960: this.#study.chess960 };
    this.#review = new AbortController();
    const { signal } = this.#review;
    const onProgress = (done: number, total: number) => {
      if (!signal.aborted) this.reviewProgress.value = done / total;
    };
    this.reviewProgress.value = 0;
    try {
      const reviewing = this.#engine.use((engine) =>
        engine.review({ ...position, onProgress, signal }),
      );
      const review = await unlessAborted(reviewing, signal);
      if (review) this.#study.annotate(review);
    } finally {
      if (!signal.aborted) this.cancelReview();
    }
  }

  cancelReview(): void {
    this.#review?.abort();
    this.reviewProgress.value = undefined;
  }
}

async function unlessAborted<Result>(
  work: Promise<Result>,
  signal: AbortSignal,
): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
