// How long a level seems to think. It finds its move in an instant, which would be too quick to follow.

import type { Prediction } from '../engine/types.js';

/** Long enough to see one's own move land. */
const AT_ONCE_MS = 300;
const LONGEST_MS = 3500;
/** Added for each nat of doubt, squared. A usual position has one and a half. */
const DOUBT_MS = 400;
/** Over this many plies, moves from memory give way to thought. */
const OPENING_PLIES = 20;
const OPENING_SHARE = 0.25;
/** The clock is spread over this many moves, and however large the increment, over no fewer than that. */
const MOVES_AHEAD = { usual: 50, least: 10 };

export interface Decision {
  /** What a person might play here. */
  chances: readonly Pick<Prediction, 'chance'>[];
  /** The move that is chosen, in UCI notation. */
  move: string;
  /** The moves before it. */
  history: readonly { uci: string; san: string }[];
  clock?: { leftMs: number; incrementMs: number };
}

/** In milliseconds. `whim`, from 0 to 1, keeps equal choices from taking equally long. */
export function thinkingTime({ chances, move, history, clock }: Decision, whim: number): number {
  const last = history.at(-1);
  const recaptures = last?.san.includes('x') && last.uci.slice(2, 4) === move.slice(2, 4);
  const doubt = chances.reduce((entropy, { chance }) => entropy - chance * Math.log(chance), 0);
  const awake = Math.min(1, OPENING_SHARE + (history.length / OPENING_PLIES) ** 2);
  const wanted = AT_ONCE_MS + (recaptures ? 0 : DOUBT_MS * doubt ** 2 * awake * (0.5 + whim));
  const { leftMs = Infinity, incrementMs = 0 } = clock ?? {};
  const affordable = leftMs / MOVES_AHEAD.usual + incrementMs / 2;
  return Math.min(wanted, affordable, leftMs / MOVES_AHEAD.least, LONGEST_MS);
}
