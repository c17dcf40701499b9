// A puzzle and its place in the schedule, as they are stored. `docs/site.md` gives the format.

import type { Score } from 'crosier';

export interface Puzzle {
  gameId: string;
  /** Of the error in that game. */
  ply: number;
  /** To find a better move than the error, or the opponent's answer to it. */
  task: 'improve' | 'punish';
  fen: string;
  chess960: boolean;
  /** The one that led to the position, or empty. */
  lastMove: string;
  error: { uci: string; san: string };
  /** A key of the habits that insights count. */
  habit?: string;
  /** The review's sentence, for after the solution. */
  reason?: string;
  /** What the answers lead to. A mate is the goal, and nothing less will do. */
  score: Score;
  /** The best first. Each has the opponent's replies, and ends with a move of the solver's. */
  answers: string[][];
}

/** The state that FSRS keeps, with times in milliseconds. */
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
  /** Null for an error that makes no puzzle, so that it is searched only once. */
  puzzle: Puzzle | null;
  /** Absent until the first try. */
  schedule?: Schedule;
}

/** The start of the day of a time, here. */
export const dayOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/** Only the first try of a day counts, whichever tab or device it was made in. */
export function laterCard(stored: Card | undefined, incoming: Card): Card {
  const rank = ({ puzzle, schedule }: Card) =>
    schedule ? dayOf(schedule.lastTried) : puzzle ? 0 : -1;
  return stored && rank(stored) >= rank(incoming) ? stored : incoming;
}
