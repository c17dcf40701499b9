// The user's rating, which is worked out afresh from the results of their rated games.

import { computed } from '@preact/signals';
import rate from 'glicko2-lite';
import { type Result, results } from '../storage/results.js';
import { settings } from '../storage/settings.js';
import { CHARACTERS, type Character } from './characters.js';

export const LEVELS = { lowest: 400, usual: 1200, highest: 3000 };
/** A player's own word is a rough guide, so the rating starts with a wide deviation, as on Lichess. */
const START = { rd: 500, vol: 0.06 };
/** A level's label is good to about this much. */
const LEVEL_RD = 50;
/** Lichess too calls a rating provisional while its deviation is above this. */
const SETTLED_RD = 110;
/** No rating falls below this. */
const FLOOR = 100;

export interface Rating {
  rating: number;
  isProvisional: boolean;
}

/** The rating at the start, and then after each game. */
export function ratingHistory(
  first: number,
  games: readonly Omit<Result, 'id' | 'at'>[],
): Rating[] {
  let state = { rating: first, ...START };
  const states = games.map(({ level, score }) => {
    state = rate(state.rating, state.rd, state.vol, [[level, LEVEL_RD, score]]);
    state.rating = Math.max(state.rating, FLOOR);
    return state;
  });
  return [{ rating: first, ...START }, ...states].map(({ rating, rd }) => ({
    rating: Math.round(rating),
    isProvisional: rd > SETTLED_RD,
  }));
}

/** The character whose rating is nearest. */
export function suggestedFor(rating: number): Character {
  const gap = ({ elo }: Character) => Math.abs(elo - rating);
  return CHARACTERS.reduce((nearest, other) => (gap(other) < gap(nearest) ? other : nearest));
}

export const myHistory = computed(() =>
  ratingHistory(settings.firstRating.value ?? LEVELS.usual, results.value),
);

export const myRating = computed(() => myHistory.value.at(-1) as Rating);

/** The level that plays most as the user does. */
export const myLevel = computed(() =>
  Math.min(Math.max(myRating.value.rating, LEVELS.lowest), LEVELS.highest),
);

export const formatRating = ({ rating, isProvisional }: Rating): string =>
  `${rating}${isProvisional ? '?' : ''}`;
