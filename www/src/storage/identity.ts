// Telling whether two records are of one game. Sites write different tags, so no single key can
// tell. A key finds the same players and moves, and the `Occasion` then tells those games apart.

import { knownTag, MoveNode } from 'crosier/game';
import type { Game, Tags } from 'crosier/rules';
import { fnv1a } from '../app/hash.js';
import { type Content, pgnGameOf } from './saved.js';

const DAY_MS = 86_400_000;
/** Matches a game's id in its address at Lichess or Chess.com. */
const ADDRESS = /lichess\.org\/(\w{8})(?:\w{4})?\b|chess\.com\/\S*?\/(\d+)/;
/** Two different games seldom agree in any of these facts. */
const DISTINCTIVE_FACTS = ['address', 'endSecond', 'clocks'];

/** What a record says of when and where its game was played. A fact that it lacks is absent. */
export type Occasion = Record<string, string>;

/** The game with its original main line, as far as its tree still has those moves. */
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

/** Two records with near keys are of one game, unless they differ in a fact that both have. */
export function isSameOccasion(one: Occasion, other: Occasion): boolean {
  const shared = Object.keys(one).filter((name) => name in other);
  const isRedated =
    one.zone !== other.zone && DISTINCTIVE_FACTS.some((name) => shared.includes(name));
  return shared.every(
    (name) => one[name] === other[name] || name === 'zone' || (name === 'day' && isRedated),
  );
}

/** Groups the records that are of the same game, in the order in which they were given. */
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

/** The days from 1970 to the game's date, or NaN if the tags give none. */
function dayNumberOf(tags: Tags): number {
  const date = knownTag(tags.UTCDate) || knownTag(tags.Date);
  const [year, month = 1, day = 1] = (date.match(/\d+/g) ?? []).map(Number);
  return Date.UTC(year, month - 1, day) / DAY_MS;
}
