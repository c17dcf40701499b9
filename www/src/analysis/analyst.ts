import { batch, computed, signal } from '@preact/signals';
import type { Analysis, Explanation } from 'crosier';
import { MoveNode } from 'crosier/game';
import type { JudgedMove } from 'crosier/rules';
import { playOut, startOf } from '../app/explanation.js';
import type { LazyEngine } from '../app/lazy-engine.js';
import { Playback } from '../app/playback.js';
import { rules } from '../app/rules.js';
import { ratingOf } from './findability.js';
import { errorsOf, type Study } from './study.js';

/** The engine's work on a study: live lines, the review, and showing what that found. */
export class Analyst {
  /** The progress of the running review, from 0 to 1. It is undefined when none runs. */
  readonly reviewProgress = signal<number>();
  /** The judged moves, in the game's order. During a review, it holds those judged so far. */
  readonly judged = computed((): ReadonlyMap<MoveNode, JudgedMove> => {
    const judgedSoFar = this.#judgedSoFar.value;
    if (!judgedSoFar) return this.#study.judged.value;
    const line = this.#study.mainLine.value.filter((node) => judgedSoFar.has(node));
    return new Map(line.map((node) => [node, judgedSoFar.get(node) as JudgedMove]));
  });
  readonly errors = computed(() => errorsOf(this.judged.value));
  /** What is on the board: the cursor, or a move of the line that is being played back. */
  readonly shown = computed(() => {
    const showing = this.#showing.value;
    const cursor = this.#study.cursor.value;
    return showing?.node === cursor ? showing.line[showing.playback.index.value] : cursor;
  });
  /** The moves that a running review has judged. They stay out of the game, so that it can be cancelled. */
  readonly #judgedSoFar = signal<Map<MoveNode, JudgedMove>>();
  /** The line that is being played back. Its nodes point to their parents, but are not in the game's tree. */
  readonly #showing = signal<{ node: MoveNode; line: MoveNode[]; playback: Playback }>();
  readonly #latest = signal<{ node: MoveNode; analysis: Analysis }>();
  readonly #study: Study;
  readonly #engine: LazyEngine;
  #review?: AbortController;

  constructor(study: Study, engine: LazyEngine) {
    this.#study = study;
    this.#engine = engine;
  }

  /** The live analysis of the position on the board, once there is one. */
  get analysis(): Analysis | undefined {
    const latest = this.#latest.value;
    return latest?.node === this.shown.value ? latest.analysis : undefined;
  }

  get playback(): Playback | undefined {
    const showing = this.#showing.value;
    return showing?.node === this.#study.cursor.value ? showing.playback : undefined;
  }

  /** Plays the line that explains the cursor's move. */
  playBack(explanation: Explanation): void {
    const node = this.#study.cursor.value;
    const line = [startOf(explanation, node)];
    for (const move of playOut(line[0].fen, explanation.line, this.#study.chess960))
      line.push(new MoveNode(move, line.at(-1)));
    this.#showing.peek()?.playback.pause();
    this.#showing.value = { node, line, playback: new Playback(line.map(({ move }) => move)) };
  }

  /** Plays a move on the board. Any moves played back before it join the game too. Throws if it is illegal. */
  play(text: string): void {
    const study = this.#study;
    const shown = this.shown.value;
    const { uci } = rules.play(shown.position(study.chess960), text);
    const line = this.playback ? this.#showing.value?.line : undefined;
    const [start, ...played] = line?.slice(0, line.indexOf(shown) + 1) ?? [shown];
    batch(() => {
      this.endPlayback();
      study.cursor.value = start;
      for (const { move } of played) study.play(move.uci);
      study.play(uci);
    });
  }

  endPlayback(): void {
    this.#showing.peek()?.playback.pause();
    this.#showing.value = undefined;
  }

  /** Analyses the board's position until the signal aborts. */
  async watch(lines: number, signal: AbortSignal): Promise<void> {
    const node = this.shown.value;
    const position = node.position(this.#study.chess960);
    const analysing = this.#engine.use(async (engine) => {
      for await (const analysis of engine.analyse({ ...position, lines, signal })) {
        this.#latest.value = { node, analysis };
      }
    });
    await unlessAborted(analysing, signal);
  }

  async review(line = this.#study.reviewableLine.value): Promise<void> {
    if (this.reviewProgress.value !== undefined) return;
    const moves = line.slice(1).map(({ move }) => move.uci);
    const position = { fen: line[0].fen, moves, chess960: this.#study.chess960 };
    const { tags } = this.#study;
    const elo = { white: ratingOf(tags, 'white'), black: ratingOf(tags, 'black') };
    this.#review = new AbortController();
    const { signal } = this.#review;
    const onProgress = (done: number, total: number) => {
      if (!signal.aborted) this.reviewProgress.value = done / total;
    };
    const onMove = (move: JudgedMove, ply: number) => {
      if (!signal.aborted)
        this.#judgedSoFar.value = new Map(this.#judgedSoFar.value).set(line[ply + 1], move);
    };
    this.reviewProgress.value = 0;
    try {
      const reviewing = this.#engine.use((engine) =>
        engine.review({ ...position, elo, onProgress, onMove, signal }),
      );
      const review = await unlessAborted(reviewing, signal);
      if (!review) return;
      // The site is in English, so it stores only the summary's text.
      const { summaryParams: _, ...stored } = review;
      this.#study.annotate(stored);
    } finally {
      if (!signal.aborted) this.cancelReview();
    }
  }

  cancelReview(): void {
    this.#review?.abort();
    batch(() => {
      this.reviewProgress.value = undefined;
      this.#judgedSoFar.value = undefined;
    });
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
