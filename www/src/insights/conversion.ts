// Won positions, and what became of them.

import type { Score } from 'crosier';
import { DRAW, opponent, turnOf, winFor } from 'crosier/game';
import type { Side } from 'crosier/rules';
import type { Study } from '../analysis/index.js';
import { rules } from '../app/rules.js';

/** A position is won from this Win% on, which is a lead of nearly four pawns. */
const WON = 80;

export const isWon = (score: Score, side: Side): boolean =>
  rules.internal.winPercent(score, side) >= WON;

/**
 * The ply of a side's first move that had a won position and kept it. Only a game that has a result
 * counts, and not one that the clock decided, since the model of people has no clock.
 */
export function wonAt(study: Study, side: Side): number | undefined {
  const { Result = '*', Termination = '' } = study.tags;
  if (Result === '*' || /\btime/i.test(Termination)) return;
  const ply = [...study.judged.value].findIndex(
    ([{ fen }, { best, score }]) =>
      turnOf(fen) !== side && isWon(best.score, side) && isWon(score, side),
  );
  return ply < 0 ? undefined : ply;
}

/** How far a result falls short of a win, which is one point. */
export function pointsDropped(result: string | undefined, side: Side): number {
  if (result === DRAW) return 0.5;
  return result === winFor(opponent(side)) ? 1 : 0;
}
