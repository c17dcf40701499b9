// What is stored of a game. `docs/site.md` gives the format.

import type { Game } from 'crosier/rules';
import { type PlayedGame, toPgnGame } from './played-game.js';
import type { StudiedGame } from './studied-game.js';

export type Content = PlayedGame | StudiedGame;

export interface Saved<Kind extends Content = Content> {
  id: string;
  /** It changes at each write, so that a tab can tell that another has written. */
  revision: number;
  /** The earlier revision, if this one only adds a background review to it. An edit of that one wins. */
  reviewOf?: number;
  savedAt: number;
  content: Kind;
}

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
export const newRevision = (): number => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
export const reviewIdOf = (playedId: string): string => `${playedId}-review`;
/** A copy of a review has the review's id with a suffix, so the marker may be anywhere. */
export const isReviewId = (id: string): boolean => id.includes(reviewIdOf(''));

export function pgnGameOf(content: Content): Game {
  return content.kind === 'played' ? toPgnGame(content) : content.game;
}
