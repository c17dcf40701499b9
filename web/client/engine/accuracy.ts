// Lichess's published formulas, so that players know the numbers.

import type { Line, Review } from '../types.js';

const MAX_CENTIPAWNS = 1000;
/** Lichess fitted its curve to larger centipawns than ours: see `docs/performance.md`. */
const LICHESS_SCALE = 1.32;

/** White's chances, from 0 to 100. */
export function winPercent({ score, wdl }: Pick<Line, 'score' | 'wdl'>): number {
  // A mate on the board has no sign, but its chances do.
  const centipawns =
    score.type === 'mate' ? (wdl.white - wdl.black) * MAX_CENTIPAWNS : LICHESS_SCALE * score.value;
  return 100 / (1 + Math.exp(-0.00368208 * clamp(centipawns, -MAX_CENTIPAWNS, MAX_CENTIPAWNS)));
}

/** The class of a move that is not the best, by the points of `winPercent` that it drops. */
export function judge(drop: number): Review['moves'][number]['judgement'] {
  return drop >= 15 ? 'blunder' : drop >= 10 ? 'mistake' : drop >= 5 ? 'inaccuracy' : 'good';
}

/** How much the chances swing around each move, given those in every position of the game. */
export function volatilities(percents: number[]): number[] {
  const size = clamp(Math.floor((percents.length - 1) / 10), 2, 8);
  return percents.slice(1).map((_, ply) => {
    const start = Math.max(0, ply + 2 - size);
    const window = percents.slice(start, start + size);
    const average = mean(window);
    return clamp(Math.sqrt(mean(window.map((percent) => (percent - average) ** 2))), 0.5, 12);
  });
}

/** One side's accuracy. The harmonic mean punishes its worst moves; the weights favour sharp ones. */
export function accuracy(moves: { drop: number; volatility: number }[]): number | null {
  if (moves.length === 0) return null;
  const ofMove = (drop: number) => clamp(103.1668 * Math.exp(-0.04354 * drop) - 3.1669, 0, 100);
  const harmonic = 1 / mean(moves.map(({ drop }) => 1 / Math.max(1, ofMove(drop))));
  const weighted = mean(moves.map(({ drop, volatility }) => ofMove(drop) * volatility));
  return (harmonic + weighted / mean(moves.map(({ volatility }) => volatility))) / 2;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
