// A stored game's line in the catalogue: enough to list, search and count it without reading it.
// Entries are stored too, so a change to `entryOf` needs a migration that writes them again.

import type { Game, Tags } from 'crosier/rules';
import { knownTag, PASS } from '#internal';
import { SIDES, type Side } from './fen.js';
import type { Ending } from './game.js';
import { fnv1a } from './hash.js';
import { ERROR_NAGS, type StudyReview } from './marks.js';
import { plain, wordsOf } from './reading.js';
import { type Content, isReviewId, pgnGameOf, type Saved } from './saved.js';
import { capitalised } from './words.js';

const SHOWN_TAGS = ['White', 'Black', 'Result', 'Event'];
/** An opening has its family's name by then. */
const ROUTE_PLIES = 12;

export interface Entry extends Omit<Saved, 'content'> {
  kind: Content['kind'];
  /** Only those that a list shows, as the game was brought. */
  tags: Tags;
  /** What a search looks in. */
  words: string;
  /** White's name and Black's, as a search spells them. */
  players: string[];
  /** The person's, in a game against Crosier. */
  side?: Side;
  playedAt?: number;
  plies: number;
  ending?: Ending | null;
  /** The same for every copy of a game, whatever its notes. */
  key: string;
  /** The marks of its first positions, which name its opening. */
  route: string;
  accuracy?: StudyReview['accuracy'];
  needsReview: boolean;
}

export function entryOf({ id, revision, savedAt, content }: Saved): Entry {
  const game = pgnGameOf(content);
  const tags = (content.kind === 'studied' && content.original?.tags) || game.tags;
  const names = SIDES.map((side) => knownTag(tags[capitalised(side)]));
  const route = game.moves.slice(0, ROUTE_PLIES).map(({ fen }) => positionMark(fen));
  // In a game that came by a link or a file, "You" is somebody else.
  const wasPlayedHere = content.kind === 'played' || isReviewId(id);
  return {
    id,
    revision,
    savedAt,
    kind: content.kind,
    tags: Object.fromEntries(Object.entries(tags).filter(([name]) => SHOWN_TAGS.includes(name))),
    words: wordsOf(tags),
    players: names.map(spellingOf),
    side: wasPlayedHere ? SIDES[names.indexOf('You')] : undefined,
    playedAt: content.kind === 'played' ? content.startedAt : dateOf(tags),
    plies: game.moves.length,
    key: keyOf(game),
    route: route.join(' '),
    needsReview: (game.moves[0]?.uci ?? PASS) !== PASS && !isExplained(content),
    ...(content.kind === 'played'
      ? { ending: content.ending }
      : { accuracy: content.review?.accuracy }),
  };
}

/** A game is stored from its start, and listed from its first move. */
export const isBegun = ({ kind, plies }: Entry): boolean => kind === 'studied' || plies > 0;

export const latestFirst = (entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => b.savedAt - a.savedAt);

/** "Tal, Mikhail" and "tal,mikhail" are one name. */
export const spellingOf = (name: string): string =>
  plain(name)
    .replace(/[\s,.]+/g, ' ')
    .trim();

export const positionMark = (fen: string): string => fnv1a(fen.split(' ', 2).join(' ')).slice(-7);

export function keyOf({ tags, startFen, moves }: Game): string {
  const round = tags.Round?.replace(/^-$/, '');
  const occasion = [tags.White, tags.Black, tags.UTCDate ?? tags.Date, tags.UTCTime, round];
  return fnv1a(`${occasion.map(knownTag)} ${startFen} ${moves.map(({ uci }) => uci)}`);
}

/** A day without a time of day is taken at its noon, here. */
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

/** The reviews of the first release give no reasons. */
function isExplained(content: Content): boolean {
  const moves = content.kind === 'studied' ? content.review?.moves : undefined;
  return moves?.every((move) => !(move.judgement in ERROR_NAGS) || move.explanation) ?? false;
}
