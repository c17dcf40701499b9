// A stored game's line in the catalogue: enough to list, search and count it without reading it.
// Entries are stored too, so a change to `entryOf` needs a migration that writes them again.

import { type Ending, knownTag, NULL_MOVE } from 'crosier/game';
import type { Game, Side, Tags } from 'crosier/rules';
import { SIDES } from '../app/fen.js';
import { keyHash, positionHash } from '../app/hash.js';
import { searchForm, wordsOf } from '../app/reading.js';
import { capitalised } from '../app/words.js';
import {
  isSameOccasion,
  keyOf,
  keysNear,
  type Occasion,
  occasionOf,
  playedGameOf,
} from './identity.js';
import { personIn, showsHabits } from './played-game.js';
import { type Content, isReviewId, type Saved } from './saved.js';
import type { StudiedGame, StudyReview } from './studied-game.js';

const SHOWN_TAGS = ['White', 'Black', 'Result', 'Event'];
/** An opening's family is known after this many plies. */
const OPENING_PLIES = 12;
/** The explorer and the repertoire follow a game this far. */
const EXPLORED_PLIES = 40;

/** An entry describes the game as it was played, whatever its main line is now. */
export interface Entry extends Omit<Saved, 'content'> {
  kind: Content['kind'];
  /** Only the tags that a list shows. */
  tags: Tags;
  /** The text that a search looks in. */
  words: string;
  /** White's name and Black's, as a search spells them. */
  players: string[];
  /** The user's side, in a game against Crosier. */
  side?: Side;
  playedAt?: number;
  plies: number;
  ending?: Ending | null;
  /** The game's `keyOf`, and then that of its main line if the user has changed it. */
  keys: string[];
  occasion: Occasion;
  /** The hashes of its first positions, which name its opening. */
  openingHashes: string;
  /** The `keyHash` of its start and of the positions that follow, parted by spaces. */
  keyHashes: string;
  accuracy?: StudyReview['accuracy'];
  needsReview: boolean;
}

export function entryOf({ id, revision, savedAt, content }: Saved): Entry {
  const game = playedGameOf(content);
  const { tags } = game;
  const names = SIDES.map((side) => knownTag(tags[capitalised(side)]));
  const openingHashes = game.moves.slice(0, OPENING_PLIES).map(({ fen }) => positionHash(fen));
  const explored = [game.startFen, ...game.moves.slice(0, EXPLORED_PLIES).map(({ fen }) => fen)];
  // In a game that came by a link or a file, the player called "You" is somebody else.
  const wasPlayedHere = content.kind === 'played' || isReviewId(id);
  return {
    id,
    revision,
    savedAt,
    kind: content.kind,
    tags: Object.fromEntries(Object.entries(tags).filter(([name]) => SHOWN_TAGS.includes(name))),
    words: wordsOf(tags),
    players: names.map(spellingOf),
    side: wasPlayedHere && showsHabits(tags) ? personIn(tags) : undefined,
    playedAt: content.kind === 'played' ? content.startedAt : dateOf(tags),
    plies: game.moves.length,
    keys:
      content.kind === 'studied' && content.original
        ? [keyOf(game, content.original.sans), keyOf(content.game)]
        : [keyOf(game)],
    // The ids of a played game's copies and reviews begin with its own.
    occasion: { ...occasionOf(game), ...(wasPlayedHere && { id: id.split('-')[0] }) },
    openingHashes: openingHashes.join(' '),
    keyHashes: explored.map(keyHash).join(' '),
    needsReview: (game.moves[0]?.uci ?? NULL_MOVE) !== NULL_MOVE && !hasCurrentReview(content),
    ...(content.kind === 'played'
      ? { ending: content.ending }
      : { accuracy: accuracyOf(content, game) }),
  };
}

/** A game is stored from its start, and listed from its first move. */
export const isBegun = ({ kind, plies }: Entry): boolean => kind === 'studied' || plies > 0;

export const latestFirst = (entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => b.savedAt - a.savedAt);

/** "Tal, Mikhail" and "tal,mikhail" are one name. */
export const spellingOf = (name: string): string =>
  searchForm(name)
    .replace(/[\s,.]+/g, ' ')
    .trim();

/** Returns a test for the entries that may be copies of a game, and so are worth reading. */
export function mayBeCopyOf(game: Game): (entry: Entry) => boolean {
  const near = keysNear(keyOf(game));
  const given = occasionOf(game);
  return ({ keys: [played, current], occasion }) =>
    near.includes(current) || (near.includes(played) && isSameOccasion(occasion, given));
}

/** The time at which a game was played. A date without a time counts as local noon. */
export function dateOf(tags: Tags): number | undefined {
  const numbers = (tag: string) => (knownTag(tag).match(/\d+/g) ?? []).map(Number);
  const [year, month = 1, day = 1] = numbers(knownTag(tags.UTCDate) || tags.Date);
  if (!(year > 999 && year < 10_000 && month <= 12 && day <= 31)) return;
  const [hours, minutes, seconds = 0] = numbers(tags.UTCTime);
  const hasTime = hours < 24 && minutes < 60 && seconds <= 60;
  return hasTime
    ? Date.UTC(year, month - 1, day, hours, minutes, seconds)
    : new Date(year, month - 1, day, 12).getTime();
}

/** A review of moves that were never played says nothing of the players. */
function accuracyOf({ review, original }: StudiedGame, played: Game): Entry['accuracy'] {
  const isPlayed = review?.moves.every(({ san }, ply) => san === played.moves[ply]?.san);
  return !original || isPlayed ? review?.accuracy : undefined;
}

/** The reviews of earlier releases have no key moments, and their reasons are missing or less sure. */
function hasCurrentReview(content: Content): boolean {
  return content.kind === 'studied' && content.review?.keyMoments !== undefined;
}
