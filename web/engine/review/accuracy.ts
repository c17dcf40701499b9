// Lichess's published formulas, so that players know the numbers.

import type { Review, ReviewedMove, Score } from '../types.js';

const MAX_CENTIPAWNS = 1000;
/** Lichess's centipawns grow faster than ours up to the knee, and then slower: see `docs/performance.md`. */
const LICHESS_SCALE = { knee: 250, below: 1.15, above: 0.9 };

export type Judgement = ReviewedMove['judgement'];
type Judged = Pick<ReviewedMove, 'score' | 'judgement'> & { best: { score: Score } };

/** The points of Win% that an error of each class loses, at least. */
const DROPS = { blunder: 15, mistake: 10, inaccuracy: 5 };

/** The class of a move that is not the best, by the scores before and after it. */
export function judge(before: Score, after: Score, isWhite: boolean): Judgement {
  const lost = severity(before, after, isWhite);
  return (Object.entries(DROPS).find(([, drop]) => lost >= drop)?.[0] ?? 'good') as Judgement;
}

/** The Win% that a move loses, or what its missed or allowed mate counts as. */
export function severity(before: Score, after: Score, isWhite: boolean): number {
  const [had, has] = [standing(before, isWhite), standing(after, isWhite)];
  if (had === Infinity && has < Infinity) return DROPS[judgeMate(has)];
  if (has === -Infinity && had > -Infinity) return DROPS[judgeMate(-had)];
  return winPercent(had) - winPercent(has);
}

/** A mate that is missed or allowed matters less, the further ahead its side is without it. */
function judgeMate(centipawns: number): keyof typeof DROPS {
  const lead = onLichessScale(centipawns);
  return lead > 999 ? 'inaccuracy' : lead > 700 ? 'mistake' : 'blunder';
}

/** White's Win% after a move, and the move's accuracy. */
export function rate(
  move: Judged,
  isWhite: boolean,
): Pick<ReviewedMove, 'winPercent' | 'accuracy'> {
  const { drop, whites } = swing(move, isWhite);
  return { winPercent: whites[1], accuracy: moveAccuracy(drop) };
}

/** The mover's loss of Win%, and White's Win% before and after. */
function swing(
  { score, best, judgement }: Judged,
  isWhite: boolean,
): { isWhite: boolean; drop: number; whites: number[] } {
  const [had, has] = [best.score, score].map((one) => winPercent(standing(one, isWhite)));
  const drop = judgement === 'best' ? 0 : Math.max(0, had - has);
  return { isWhite, drop, whites: isWhite ? [had, has] : [100 - had, 100 - has] };
}

export function accuracies(moves: readonly Judged[], isWhiteFirst: boolean): Review['accuracy'] {
  const swings = moves.map((move, ply) => swing(move, isWhiteFirst === (ply % 2 === 0)));
  const percents = swings.flatMap(({ whites }, ply) => whites.slice(ply === 0 ? 0 : 1));
  const weighed = volatilities(percents).map((volatility, ply) => ({ ...swings[ply], volatility }));
  return {
    white: accuracy(weighed.filter(({ isWhite }) => isWhite)),
    black: accuracy(weighed.filter(({ isWhite }) => !isWhite)),
  };
}

/** The mover's lead in centipawns. A mate is infinite, and one on the board is theirs. */
function standing({ type, value }: Score, isWhite: boolean): number {
  const own = isWhite ? value : -value;
  if (type === 'cp') return own;
  return own < 0 ? -Infinity : Infinity;
}

export function onLichessScale(centipawns: number): number {
  const { knee, below, above } = LICHESS_SCALE;
  const near = clamp(centipawns, -knee, knee);
  return below * near + above * (centipawns - near);
}

function winPercent(centipawns: number): number {
  const lead = clamp(onLichessScale(centipawns), -MAX_CENTIPAWNS, MAX_CENTIPAWNS);
  return 100 / (1 + Math.exp(-0.00368208 * lead));
}

/** How much the chances swing around each move, given those in every position of the game. */
function volatilities(percents: number[]): number[] {
  const size = clamp(Math.floor((percents.length - 1) / 10), 2, 8);
  return percents.slice(1).map((_, ply) => {
    const start = Math.max(0, ply + 2 - size);
    const window = percents.slice(start, start + size);
    const average = mean(window);
    return clamp(Math.sqrt(mean(window.map((percent) => (percent - average) ** 2))), 0.5, 12);
  });
}

/** One side's accuracy. The harmonic mean punishes its worst moves; the weights favour sharp ones. */
function accuracy(moves: { drop: number; volatility: number }[]): number | null {
  if (moves.length === 0) return null;
  // In this form no rounding takes either mean past 100.
  const harmonic = 100 / mean(moves.map(({ drop }) => 100 / Math.max(1, moveAccuracy(drop))));
  const lost = mean(moves.map(({ drop, volatility }) => (100 - moveAccuracy(drop)) * volatility));
  const weighted = 100 - lost / mean(moves.map(({ volatility }) => volatility));
  return (harmonic + weighted) / 2;
}

/** The point that is added allows for the error of the analysis itself. */
function moveAccuracy(drop: number): number {
  return clamp(103.1668 * Math.exp(-0.04354 * drop) - 3.1669 + 1, 0, 100);
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
