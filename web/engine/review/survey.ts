// Where a review spends its search: a glance at each position, and more on both sides of an error.

import type { Limits, Line } from '../types.js';
import { onLichessScale, severity } from './accuracy.js';
import type { Course } from './course.js';

/**
 * A move is searched at each next level as long as the Win% that it seems to lose is in that level's range.
 * The last level is for close calls: a larger loss is a blunder however deep one looks.
 */
const LEVELS = [
  { nodes: 12_000, from: -Infinity, to: Infinity },
  { nodes: 40_000, from: 3, to: Infinity },
  { nodes: 100_000, from: 6, to: 17 },
];
/** The search's own move seems to lose a little all the time. If it loses this much, the search was wrong. */
const MISJUDGED = 10;
/** The glance at a book, forced or decided position. */
const SKIM_NODES = 4000;
/** Below this on Lichess's scale, a mate that is missed or allowed is still a mistake, and must be found. */
const DECIDED_CENTIPAWNS = 999;

/** Claiming a draw takes no move. */
const claim = (): Line => ({
  score: { type: 'cp', value: 0 },
  wdl: { white: 0, draw: 1, black: 0 },
  pv: [],
  pvSan: [],
});

type Search = (ply: number, limits: Limits) => Promise<Line>;

export class Survey {
  readonly #course: Course;
  readonly #search: Search;
  readonly #limits?: Limits;
  readonly #threads: number;
  readonly #found = new Map<number, { line: Line; level: number; isDrawn: boolean }>();

  /** With `limits`, each position gets just those. */
  constructor(course: Course, search: Search, threads: number, limits?: Limits) {
    this.#course = course;
    this.#search = search;
    this.#threads = threads;
    this.#limits = limits;
  }

  /** Takes in the position before those that it has. Returns the moves whose lines have changed. */
  async add(ply: number): Promise<number[]> {
    const limits = this.#limits ?? this.#worth(this.#isRoutine(ply) ? SKIM_NODES : LEVELS[0].nodes);
    const [isDrawn, line] = await Promise.all([
      this.#course.mayClaimDraw(ply),
      this.#search(ply, limits),
    ]);
    this.#found.set(ply, { line, level: 0, isDrawn });

    const changed = new Set<number>();
    const unsettled = [ply];
    for (let move = unsettled.pop(); move !== undefined; move = unsettled.pop()) {
      if (move < ply || move >= this.#course.moves.length) continue;
      changed.add(move);
      const end = this.#endToDeepen(move);
      if (end === undefined) continue;
      await this.#deepen(end);
      // A position lies between two moves, and its new score may cast doubt on the other one.
      unsettled.push(end === move ? move - 1 : end, move);
    }
    return [...changed];
  }

  /** The best line in place of a move, and the answer to it. */
  lines(move: number): { best: Line; answer: Line } {
    const [before, after] = [this.#at(move), this.#at(move + 1)];
    const isBehind = before.line.score.value * (this.#course.isWhite(move) ? 1 : -1) < 0;
    return {
      best: before.isDrawn && isBehind ? claim() : before.line,
      answer: after.isDrawn ? claim() : after.line,
    };
  }

  #at(ply: number): { line: Line; level: number; isDrawn: boolean } {
    const found = this.#found.get(ply);
    if (!found) throw new RangeError(`position ${ply} has not been searched`);
    return found;
  }

  #isRoutine(ply: number): boolean {
    const next = this.#found.get(ply + 1)?.line.score;
    const isDecided =
      next?.type === 'cp' && onLichessScale(Math.abs(next.value)) > DECIDED_CENTIPAWNS;
    return isDecided || this.#course.isForced(ply) || this.#course.isBook(ply);
  }

  /** The position before or after a move that seems worse than its search can vouch for. */
  #endToDeepen(move: number): number | undefined {
    const { best, answer } = this.lines(move);
    const lost = severity(best.score, answer.score, this.#course.isWhite(move));
    const isBest = best.pv[0] === this.#course.moves[move].uci;
    if (this.#limits || (isBest && lost < MISJUDGED)) return;
    const end = this.#at(move).level < this.#at(move + 1).level ? move : move + 1;
    const next = LEVELS[this.#at(end).level + 1];
    return next && lost >= next.from && lost <= next.to ? end : undefined;
  }

  async #deepen(ply: number): Promise<void> {
    const found = this.#at(ply);
    found.line = await this.#search(ply, this.#worth(LEVELS[++found.level].nodes));
  }

  /** Threads repeat some of each other's work, so together they need more nodes to see as far. */
  #worth(nodes: number): Limits {
    return { nodes: Math.round(nodes * Math.sqrt(this.#threads)) };
  }
}
