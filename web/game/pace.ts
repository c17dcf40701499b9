// How long an engine with an `elo` pretends to think. Its instant moves would be too quick to follow.

import type { Prediction } from '../engine/types.js';

/** The shortest wait, which lets the user see their own move land. */
const AT_ONCE_MS = 300;
/** With no clock, a choice of usual difficulty takes this long, and none takes longer than `longest`. */
const UNTIMED_MS = { usual: 900, longest: 3500 };
/** People take longer under a slow clock, but nobody wants to wait that long for a program. */
const TIMED_MS = { usual: 4000, longest: 12_000 };
/** The entropy of the moves' chances in a choice of usual difficulty, in nats. */
const USUAL_ENTROPY = 1.5;
/** People play the opening from memory, so the wait grows to its full length over this many plies. */
const OPENING_PLIES = 30;
const OPENING_SHARE = 0.15;
/** No wait uses this much of the clock. It is left for the moves of a long game on a slow device. */
const RESERVE_MS = 8000;
/** A wait takes a `usual` part of the time beyond that, and never more than a `least` part. */
const MOVES_AHEAD = { usual: 16, least: 8 };

interface Clock {
  leftMs: number;
  incrementMs: number;
}

export interface Decision {
  /** The chances of the moves that a person might play here. */
  chances: readonly Pick<Prediction, 'chance'>[];
  /** The move that is chosen, in UCI notation. */
  move: string;
  /** The moves before it. */
  history: readonly { uci: string; san: string }[];
  clock?: Clock;
}

/** Returns milliseconds. `jitter`, from 0 to 1, keeps similar choices from taking equally long. */
export function thinkingTime({ chances, move, history, clock }: Decision, jitter: number): number {
  const last = history.at(-1);
  const recaptures = last?.san.includes('x') && last.uci.slice(2, 4) === move.slice(2, 4);
  const entropy = chances.reduce((sum, { chance }) => sum - chance * Math.log(chance), 0);
  const openingFactor = Math.min(1, OPENING_SHARE + (history.length / OPENING_PLIES) ** 2);
  const difficulty = recaptures
    ? 0
    : (entropy / USUAL_ENTROPY) ** 2 * openingFactor * (0.5 + jitter);
  const { usual, longest } = allowance(clock);
  return Math.min(AT_ONCE_MS + usual * difficulty, longest);
}

/** How long a usual choice takes, and the hardest, in milliseconds. */
export function allowance(clock?: Clock): { usual: number; longest: number } {
  if (!clock) return UNTIMED_MS;
  const spare = Math.max(0, clock.leftMs - RESERVE_MS);
  return {
    usual: Math.min(spare / MOVES_AHEAD.usual + clock.incrementMs / 2, TIMED_MS.usual),
    longest: Math.min(spare / MOVES_AHEAD.least, TIMED_MS.longest),
  };
}
