// Where a line of the engine's has made its point.

import type { Line, Position } from 'crosier';
import { turnOf } from 'crosier/game';
import { leadOf, rules } from '../app/rules.js';

export const MAX_SOLVER_MOVES = 4;
/** A later gain belongs to the combination if it is worth this many pawns. */
const WORTH_GOING_ON = 2;

/**
 * The line as far as the solver's move that gains the most. After the first move, all but one of those
 * that lead there are checks, captures or promotions. `gain` is what is left after the opponent's reply.
 */
export function combination(
  { fen, chess960 }: Position & { fen: string },
  pv: Line['pv'],
): { line: string[]; gain: number } {
  const leadAt = (at: string) =>
    leadOf(rules.internal.material({ fen: at, chess960 }), turnOf(fen));
  const leadAtStart = leadAt(fen);
  let now = fen;
  let best = { line: pv.slice(0, 1), gain: -Infinity };
  let quiet = 0;
  for (let ply = 0; ply < Math.min(pv.length, 2 * MAX_SOLVER_MOVES); ply += 2) {
    const move = rules.play({ fen: now, chess960 }, pv[ply]);
    if (ply > 0 && !/[x+#=]/.test(move.san) && ++quiet > 1) break;
    now = pv[ply + 1] ? rules.play({ fen: move.fen, chess960 }, pv[ply + 1]).fen : move.fen;
    const gain = leadAt(now) - leadAtStart;
    // A sacrifice goes on until it has paid, and a check until something comes of it.
    const isSettled = best.gain > 0 || (best.gain === 0 && quiet > 0);
    if (gain >= best.gain + (isSettled ? WORTH_GOING_ON : 1))
      best = { line: pv.slice(0, ply + 1), gain };
  }
  return best;
}
