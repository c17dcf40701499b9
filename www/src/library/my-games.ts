// Which of the stored games the user played, and on which side.

import { DRAW, winFor } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { SIDES } from '../app/fen.js';
import { capitalised } from '../app/words.js';
import { type Entry, spellingOf } from '../storage/entry.js';
import { groupCopies } from '../storage/identity.js';
import { reviewIdOf } from '../storage/saved.js';

/** A name is suggested if it is in this share of the games that are not yet the user's. */
const LIKELY_SHARE = 0.2;
const MAX_OFFERS = 3;

export interface MyGame extends Entry {
  side: Side;
}

export type Outcome = 'won' | 'drawn' | 'lost';

export const playedOn = ({ playedAt, savedAt }: Entry): number => playedAt ?? savedAt;

export function sideFinder(names: string[]): (entry: Entry) => Side | undefined {
  const spellings = new Set(names.map(spellingOf).filter(Boolean));
  return ({ side, players }) => side ?? SIDES[players.findIndex((name) => spellings.has(name))];
}

/** The user's games, the newest first. A game counts once, however many copies of it are stored. */
export function myGamesAmong(entries: Entry[], names: string[]): MyGame[] {
  const sideOf = sideFinder(names);
  const ids = new Set(entries.map(({ id }) => id));
  const mine = entries.flatMap((entry) => {
    const { id, kind, ending, plies } = entry;
    const side = sideOf(entry);
    const isLeftOut = plies === 0 || (kind === 'played' && (!ending || ids.has(reviewIdOf(id))));
    return side && !isLeftOut ? { ...entry, side } : [];
  });
  const fullestFirst = (a: Entry, b: Entry) =>
    b.plies - a.plies || Number(a.needsReview) - Number(b.needsReview);
  return groupCopies(mine)
    .map((copies) => copies.sort(fullestFirst)[0])
    .sort((a, b) => playedOn(b) - playedOn(a) || b.savedAt - a.savedAt);
}

export function outcomeOf({ tags, side }: Pick<MyGame, 'tags' | 'side'>): Outcome | undefined {
  if (tags.Result === DRAW) return 'drawn';
  if (tags.Result === '1-0' || tags.Result === '0-1')
    return tags.Result === winFor(side) ? 'won' : 'lost';
}

/** The names that may be the user's too, the commonest first. */
export function likelyNames(entries: Entry[], names: string[]): { name: string; count: number }[] {
  const sideOf = sideFinder(names);
  const others = entries.filter((entry) => !sideOf(entry) && entry.players.some(Boolean));
  const tally = new Map<string, { name: string; count: number }>();
  for (const { players, tags } of others) {
    for (const [index, spelling] of players.entries()) {
      const known = tally.get(spelling) ?? { name: tags[capitalised(SIDES[index])], count: 0 };
      known.count++;
      if (spelling) tally.set(spelling, known);
    }
  }
  // Once the user is known, one game of two strangers is no reason to ask again.
  const least = Math.max(LIKELY_SHARE * others.length, names.length > 0 ? 3 : 1);
  const likely = [...tally.values()].filter(({ count }) => count >= least);
  const most = Math.max(...likely.map(({ count }) => count));
  return likely
    .filter(({ count }) => 2 * count > most)
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_OFFERS);
}
