// A puzzle and its place in the schedule, as they are stored. `docs/site.md` gives the format.

import type { Score } from 'crosier';
import type { Habit } from './habits.js';
import { rules } from './rules.js';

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
  habit?: Habit;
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

/** May also throw at a card that is not. */
export function isSoundCard({ id, puzzle, schedule }: Card): boolean {
  if (typeof id !== 'string' || !puzzle) return false;
  const { gameId, fen, chess960, lastMove, error, reason = '', score, answers } = puzzle;
  for (const moves of answers) rules.status({ fen, moves, chess960 });
  const { firstTried, lastTried, due, stability, difficulty, tries, lapses } = schedule ?? {};
  const isSoundSchedule =
    [firstTried, lastTried, due].every((time) => new Date(Number(time)).getTime() === time) &&
    [stability, difficulty, tries, lapses].every(Number.isFinite) &&
    Number(stability) >= 0.001 &&
    Number(difficulty) >= 1;
  return (
    [gameId, lastMove, error.uci, error.san, reason].every((text) => typeof text === 'string') &&
    rules.normalizeFen(fen, { chess960 }) === fen &&
    Number.isFinite(score.value) &&
    answers.length > 0 &&
    answers.every((line) => line.length % 2 === 1) &&
    (!schedule || isSoundSchedule)
  );
}
