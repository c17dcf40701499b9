// How long an engine with an `elo` pretends to think. Its instant moves would be too quick to follow.

import type { Prediction } from '../engine/types.js';

/** The shortest wait, which lets the user see their own move land. */
const AT_ONCE_MS = 300;
const LONGEST_MS = 3500;
/** The wait grows by this for the squared entropy of the moves' chances, which is usually about 1.5 nats. */
const ENTROPY_MS = 400;
/** People play the opening from memory, so the wait grows to its full length over this many plies. */
const OPENING_PLIES = 20;
const OPENING_SHARE = 0.25;
/** A wait uses a `usual` part of the clock and half the increment, but never more than a `least` part. */
const MOVES_AHEAD = { usual: 50, least: 10 };

export interface Decision {
  /** The chances of the moves that a person might play here. */
  chances: readonly Pick<Prediction, 'chance'>[];
  /** The move that is chosen, in UCI notation. */
  move: string;
  /** The moves before it. */
  history: readonly { uci: string; san: string }[];
  clock?: { leftMs: number; incrementMs: number };
}

/** Returns milliseconds. `jitter`, from 0 to 1, keeps similar choices from taking equally long. */
export function thinkingTime({ chances, move, history, clock }: Decision, jitter: number): number {
  const last = history.at(-1);
  const recaptures = last?.san.includes('x') && last.uci.slice(2, 4) === move.slice(2, 4);
  const entropy = chances.reduce((sum, { chance }) => sum - chance * Math.log(chance), 0);
  const openingFactor = Math.min(1, OPENING_SHARE + (history.length / OPENING_PLIES) ** 2);
  const wanted =
    AT_ONCE_MS + (recaptures ? 0 : ENTROPY_MS * entropy ** 2 * openingFactor * (0.5 + jitter));
  const { leftMs = Infinity, incrementMs = 0 } = clock ?? {};
  const affordable = leftMs / MOVES_AHEAD.usual + incrementMs / 2;
  return Math.min(wanted, affordable, leftMs / MOVES_AHEAD.least, LONGEST_MS);
}
