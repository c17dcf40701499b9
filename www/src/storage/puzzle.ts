// The cards of Practice and their places in the schedule, as they are stored. `docs/site.md` gives the format.

import type { Score } from 'crosier';

export interface Puzzle {
  /** The user's game. It is empty for a puzzle from a game between two levels. */
  gameId: string;
  /** The ply of the error in that game. */
  ply: number;
  /** `improve` asks for a better move than the error, and `punish` for the opponent's answer to it. */
  task: 'improve' | 'punish';
  fen: string;
  chess960: boolean;
  /** The move that led to the position, or an empty string. */
  lastMove: string;
  error: { uci: string; san: string };
  /** The error's key in `HABITS`, if it has one. */
  habit?: string;
  /** The review's sentence, which is shown after the solution. */
  reason?: string;
  /** The score that the answers lead to. If it is a mate, nothing less will do. */
  score: Score;
  /** The right lines, the best first. Each includes the opponent's replies, and ends with the solver's move. */
  answers: string[][];
  /** The rating of the levels who played the game, if it is theirs. */
  elo?: number;
  /** The answer's motifs, in a puzzle of the levels. */
  motifs?: string[];
}

/** The state of the spaced repetition (FSRS), with times in milliseconds. */
export interface Schedule {
  firstTried: number;
  lastTried: number;
  due: number;
  stability: number;
  difficulty: number;
  tries: number;
  lapses: number;
}

export interface Card {
  id: string;
  /**
   * It is null for an error that makes no puzzle, so that the error is searched only once. It is also
   * null for an ending or a position of a repertoire, which the id names.
   */
  puzzle: Puzzle | null;
  /** A card has a schedule from its first try on. */
  schedule?: Schedule;
  /** When the user last forgot this move of their repertoire in a game, if they have practised it since. */
  slipAt?: number;
}

/** The local midnight at which a time's day begins. */
export const dayOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/**
 * Chooses between two versions of a card. Only a day's first try counts, whichever tab or device made
 * it, unless a slip in a game has come between.
 */
export function laterCard(stored: Card | undefined, incoming: Card): Card {
  const rank = ({ puzzle, schedule }: Card) =>
    schedule ? dayOf(schedule.lastTried) : puzzle ? 0 : -1;
  if (!stored) return incoming;
  const gain = rank(incoming) - rank(stored) || (incoming.slipAt ?? 0) - (stored.slipAt ?? 0);
  return gain > 0 ? incoming : stored;
}
