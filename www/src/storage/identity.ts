// Whether two records are of one game. Each source has tags of its own, so no single key can tell:
// a key finds the records with the same players and moves, and the occasion tells those apart.

import { knownTag, MoveNode } from 'crosier/game';
import type { Game, Tags } from 'crosier/rules';
import { fnv1a } from '../app/hash.js';
import { type Content, pgnGameOf } from './saved.js';

const DAY_MS = 86_400_000;
/** A game's number, in its address at Lichess or Chess.com. */
const ADDRESS = /lichess\.org\/(\w{8})(?:\w{4})?\b|chess\.com\/\S*?\/(\d+)/;
/** Two games seldom agree in any of these. */
const TELLING = ['address', 'endSecond', 'clocks'];

/** What a record says of when and where its game was played. A fact that it lacks is absent. */
export type Occasion = Record<string, string>;

/** With the moves that it was brought with, as far as it still has them, whatever its main line is now. */
export function playedGameOf(content: Content): Game {
  if (content.kind === 'played' || !content.original) return pgnGameOf(content);
  const { game, original } = content;
  const moves = MoveNode.fromGame(game).follow(original.sans);
  return { ...game, tags: original.tags, moves: moves.map(({ move }) => move) };
}

/** A hash of the players, the round and the moves, and then the day. */
export function keyOf({ tags, startFen, moves }: Game, sans = moves.map(({ san }) => san)): string {
  const names = [tags.White, tags.Black, tags.Round?.replace(/^-$/, '')].map(knownTag);
  return `${fnv1a(`${names} ${startFen} ${sans}`)} ${dayNumberOf(tags)}`;
}

/** The keys that the same game may have, since another time zone may give it another day. */
export function keysNear(key: string): string[] {
  const [hash, day] = key.split(' ');
  return [...new Set([0, -1, 1].map((shift) => `${hash} ${Number(day) + shift}`))];
}

export function occasionOf({ tags, moves }: Game): Occasion {
  const [, end, hours, minutes, seconds, label] =
    knownTag(tags.EndTime).match(/^((\d+):(\d+):(\d+))\s*(.*)/) ?? [];
  const zone = label || (knownTag(tags.UTCDate) ? 'UTC' : 'local');
  const clocks = moves.flatMap(({ clockMs }) => (clockMs ? Math.floor(clockMs / 1000) : []));
  const facts = {
    zone,
    day: `${dayNumberOf(tags)}`,
    address: `${tags.Link} ${tags.Site}`.match(ADDRESS)?.slice(1).join(''),
    start: knownTag(tags.UTCTime),
    localStart: knownTag(tags.Time),
    [`end ${zone}`]: end && `${Number(hours)}:${minutes}`,
    // Time zones differ by whole quarters of an hour.
    endSecond: end && `${Number(minutes) % 15}:${seconds}`,
    result: knownTag(tags.Result).replace('*', ''),
    clocks: clocks.length > 0 && fnv1a(`${clocks}`),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact)) as Occasion;
}

/** Of two records whose keys are near. They are of one game unless a fact that both have differs. */
export function isSameOccasion(one: Occasion, other: Occasion): boolean {
  const shared = Object.keys(one).filter((name) => name in other);
  const isRedated = one.zone !== other.zone && TELLING.some((name) => shared.includes(name));
  return shared.every(
    (name) => one[name] === other[name] || name === 'zone' || (name === 'day' && isRedated),
  );
}

/** The records of each game, in the order in which they were given. */
export function groupCopies<Copy extends { keys: string[]; occasion: Occasion }>(
  records: Copy[],
): Copy[][] {
  const byKey = new Map<string, Copy[][]>();
  for (const record of records) {
    const [key] = record.keys;
    const group = keysNear(key)
      .flatMap((near) => byKey.get(near) ?? [])
      .find((copies) => copies.every(({ occasion }) => isSameOccasion(occasion, record.occasion)));
    if (group) group.push(record);
    else byKey.set(key, [...(byKey.get(key) ?? []), [record]]);
  }
  return [...byKey.values()].flat();
}

/** Not a number if the tags give no date. */
function dayNumberOf(tags: Tags): number {
  const date = knownTag(tags.UTCDate) || knownTag(tags.Date);
  const [year, month = 1, day = 1] = (date.match(/\d+/g) ?? []).map(Number);
  return Date.UTC(year, month - 1, day) / DAY_MS;
}
