// Spaced repetition by the FSRS algorithm: when each card is due, and which ones are for today.

import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import type { GameError } from '../insights/index.js';
import type { Grade } from '../solver/index.js';
import { type Card, dayOf, type Puzzle } from '../storage/puzzle.js';

export const NEW_PER_DAY = 10;

const RATINGS = { solved: Rating.Good, helped: Rating.Hard, failed: Rating.Again } as const;
export type PuzzleCard = Card & { puzzle: Puzzle };

/** FSRS's steps within a day are meant for vocabulary, so cards skip them. */
const scheduler = fsrs({ enable_short_term: false });

/** ts-fsrs counts days in UTC, so it is given the dates of the local calendar as if they were UTC's. */
function asUtcDate(time: number): number {
  const local = new Date(time);
  return Date.UTC(local.getFullYear(), local.getMonth(), local.getDate());
}

/** Adds days by the calendar, since a day on which the clocks change has 23 or 25 hours. */
function daysAfter(time: number, days: number): number {
  const date = new Date(time);
  return date.setDate(date.getDate() + days);
}

export function graded(card: Card, grade: Grade, now: number): Card {
  const { schedule } = card;
  const today = asUtcDate(now);
  const known = schedule && {
    state: State.Review,
    due: asUtcDate(schedule.due),
    last_review: Math.min(asUtcDate(schedule.lastTried), today),
    stability: schedule.stability,
    difficulty: schedule.difficulty,
    reps: schedule.tries,
    lapses: schedule.lapses,
  };
  const next = scheduler.next({ ...createEmptyCard(today), ...known }, today, RATINGS[grade]).card;
  const { stability, difficulty, reps: tries, lapses } = next;
  const times = {
    firstTried: schedule?.firstTried ?? now,
    lastTried: now,
    due: daysAfter(now, next.scheduled_days),
  };
  return { ...card, schedule: { ...times, stability, difficulty, tries, lapses } };
}

/**
 * The puzzles of these games, in the games' order. If a game has gone, another with the same error
 * stands in. A puzzle takes its habit and its reason from the latest review, which may be newer.
 */
export function puzzlesOf(
  cards: Card[],
  games: { id: string }[],
  errors: { id: string; error: Pick<GameError, 'gameId' | 'ply' | 'habit' | 'explanation'> }[],
): PuzzleCard[] {
  const ranks = new Map(games.map(({ id }, rank) => [id, rank]));
  const byId = new Map(errors.map(({ id, error }) => [id, error]));
  const ranked = cards.flatMap(({ puzzle, ...card }) => {
    if (!puzzle) return [];
    const { gameId, ply } = ranks.has(puzzle.gameId) ? puzzle : (byId.get(card.id) ?? puzzle);
    const { habit, explanation } = byId.get(card.id) ?? {};
    const renewed = explanation && { habit, reason: explanation.text };
    const rank = ranks.get(gameId);
    return rank === undefined
      ? []
      : { rank, card: { ...card, puzzle: { ...puzzle, ...renewed, gameId, ply } } };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ card }) => card);
}

/** A card that a slip in a game has made due, whatever its schedule says, has the time of that game. */
export type Plannable = Card & { newSlipAt?: number };

export interface Day<Planned = Plannable> {
  /** The slips, the cards that are due with the longest overdue first, and then the new ones. */
  queue: Planned[];
  done: number;
  /** How many more new cards the day has room for. */
  room: number;
  /** The time at which the first card after today is due. */
  nextDue?: number;
}

export function planDay<Planned extends Plannable>(
  all: Planned[],
  now: number,
  newLimit = NEW_PER_DAY,
): Day<Planned> {
  const today = dayOf(now);
  const slips = all.filter(({ newSlipAt }) => newSlipAt !== undefined);
  const cards = all.filter(({ newSlipAt }) => newSlipAt === undefined);
  const tried = cards
    .flatMap((card) => (card.schedule ? { card, ...card.schedule } : []))
    .sort((a, b) => a.due - b.due);
  const isDue = ({ due, lastTried }: (typeof tried)[number]) =>
    dayOf(due) <= today && dayOf(lastTried) !== today;
  // A slip comes on top of the day's new cards.
  const begun = tried.filter(({ card, firstTried }) => dayOf(firstTried) === today && !card.slipAt);
  const allowed = Math.max(0, newLimit - begun.length);
  const fresh = cards.filter(({ schedule }) => !schedule).slice(0, allowed);
  return {
    queue: [...slips, ...tried.filter(isDue).map(({ card }) => card), ...fresh],
    done: tried.filter(({ lastTried }) => dayOf(lastTried) === today).length,
    room: allowed - fresh.length,
    nextDue: tried.find((each) => !isDue(each))?.due,
  };
}

/** The card to store after a try. A move that was forgotten in a game has failed, however the try goes. */
export function afterTry(card: Plannable, grade: Grade, now: number): Card {
  const { id, puzzle, schedule, newSlipAt } = card;
  const slipAt = newSlipAt ?? card.slipAt;
  const stored = { id, puzzle, schedule, ...(slipAt !== undefined && { slipAt }) };
  return graded(stored, newSlipAt === undefined ? grade : 'failed', now);
}
