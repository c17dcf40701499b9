// Which habits to lead with, and which to work on this week.

import type { Expected } from '../storage/comparison.js';
import type { Findings, GameError } from './findings.js';
import { HABITS, type Habit } from './habits.js';
import { LEAST, sum } from './statistics.js';

const HABITS_SHOWN = 3;
/** Chance alone puts one count this many standard deviations above another once in twenty times. */
const CLEAR_GAP = 1.64;

export type Compared = Pick<Findings, 'errors' | 'unconverted'> & { expected?: Expected };

export interface HabitTally {
  habit: Habit;
  /** The points that the habit has cost, where a win is 1. */
  cost: number;
  /** The habit's errors, the costliest first. */
  errors: GameError[];
  /** The user beside players of their rating, once enough games have been compared. */
  peers?: Peers;
}

export interface Peers {
  games: number;
  own: number;
  expected: number;
  /** The points that the user lost beyond what those players would. */
  excess: number;
  verdict: 'more' | 'alike' | 'fewer';
}

export const errorsIn = (games: Compared[], habit: Habit): GameError[] =>
  games
    .flatMap(({ errors, unconverted }) => (unconverted ? [...errors, unconverted] : errors))
    .filter((error) => error.habit === habit);

const costOfAll = (errors: { cost: number }[]) => sum(errors.map(({ cost }) => cost));

function peersIn(games: Compared[], habit: Habit): Peers | undefined {
  const compared = games.filter(({ expected }) => expected);
  if (compared.length < LEAST.reviewed) return;
  const errors = errorsIn(compared, habit);
  const theirs = compared.flatMap(({ expected }) => expected?.[habit] ?? []);
  const own = errors.length;
  const expected = sum(theirs.map(({ count }) => count));
  // Both are counts of rare events, so the variance of their difference is at most about their sum.
  const isClear = Math.abs(own - expected) > CLEAR_GAP * Math.sqrt(own + expected);
  return {
    games: compared.length,
    own,
    expected,
    excess: costOfAll(errors) - costOfAll(theirs),
    verdict: isClear ? (own > expected ? 'more' : 'fewer') : 'alike',
  };
}

function talliesOf(games: Compared[]): HabitTally[] {
  if (games.length < LEAST.reviewed) return [];
  return (Object.keys(HABITS) as Habit[]).map((habit) => {
    const errors = errorsIn(games, habit).sort((a, b) => b.cost - a.cost);
    return { habit, errors, cost: costOfAll(errors), peers: peersIn(games, habit) };
  });
}

/** First come the habits that the user has clearly more than their peers, and then the costliest others. */
export function leadingHabits(games: Compared[]): HabitTally[] {
  const stands = ({ peers }: HabitTally) =>
    ['fewer', 'alike', 'more'].indexOf(peers?.verdict ?? 'alike');
  const weight = ({ peers, cost }: HabitTally) => (peers?.verdict === 'more' ? peers.excess : cost);
  return talliesOf(games)
    .filter(({ errors }) => new Set(errors.map(({ gameId }) => gameId)).size >= LEAST.times)
    .sort((a, b) => stands(b) - stands(a) || weight(b) - weight(a))
    .slice(0, HABITS_SHOWN);
}

/** The habit in which the user saves the most points over their peers, if there is a clear one. */
export function strongestPoint(games: Compared[]): HabitTally | undefined {
  return talliesOf(games)
    .filter(({ peers }) => peers?.verdict === 'fewer')
    .sort((a, b) => (a.peers?.excess ?? 0) - (b.peers?.excess ?? 0))[0];
}

export interface WeeklyTask {
  habit: Habit;
  /** The habit's errors and the games, this week and before it. */
  thisWeek: { times: number; games: number };
  before: { times: number; games: number };
}

/** The task comes from the games before Monday if they are enough, so that the week's own do not change it. */
export function weeklyTask<Game extends Compared>(
  games: Game[],
  playedOn: (game: Game) => number,
  now: number,
): WeeklyTask | undefined {
  const today = new Date(now);
  const daysIn = (today.getDay() + 6) % 7;
  const monday = new Date(
    today.getFullYear(),
    today.getMonth(),
    today.getDate() - daysIn,
  ).getTime();
  const earlier = games.filter((game) => playedOn(game) < monday);
  const habit = (leadingHabits(earlier)[0] ?? leadingHabits(games)[0])?.habit;
  if (!habit) return;
  const count = (some: Game[]) => ({ times: errorsIn(some, habit).length, games: some.length });
  const recent = games.filter((game) => playedOn(game) >= monday);
  return { habit, thisWeek: count(recent), before: count(earlier) };
}
