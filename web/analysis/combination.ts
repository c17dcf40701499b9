// Cutting an engine's line at the point where its combination has paid off.

import { turnOf } from '../common/fen.js';
import type { Position } from '../common/types.js';
import { leadOf } from '../game/scores.js';
import type { Rules } from '../rules/types.js';

export const MAX_SOLVER_MOVES = 4;
/** A later gain belongs to the combination if it is worth this many pawns. */
const WORTH_GOING_ON = 2;

/**
 * Cuts a line after the solver's move that gains the most material. After the first move, at most
 * one of the solver's may be quiet. `gain` is the material won once the opponent has replied.
 */
export function combination(
  rules: Rules,
  { fen, chess960 }: Position & { fen: string },
  pv: string[],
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
    // After a sacrifice or a mere check, any gain extends the line. Otherwise it takes a larger one.
    const isSettled = best.gain > 0 || (best.gain === 0 && quiet > 0);
    if (gain >= best.gain + (isSettled ? WORTH_GOING_ON : 1))
      best = { line: pv.slice(0, ply + 1), gain };
  }
  return best;
}
