// The stored games, each with its entry. Each change is one transaction, and all tabs are told.

import type { Game } from 'crosier/rules';
import type { IDBPObjectStore, StoreNames } from 'idb';
import { hear, tellOtherTabs } from '../app/channel.js';
import { connect, type Schema, transact } from './database.js';
import { type Entry, entryOf, mayBeCopyOf } from './entry.js';
import { keyOf } from './identity.js';
import { newRevision, pgnGameOf, reviewIdOf, type Saved } from './saved.js';
import { chooseVersion, findRecordId, fingerprint, isSameGame } from './versions.js';

/** Entries are read this many at a time, so that no task is long. */
const PAGE = 1000;

/** A transaction that has at least the games and their entries. */
interface Change {
  objectStore<Name extends 'games' | 'entries'>(
    name: Name,
  ): IDBPObjectStore<Schema, StoreNames<Schema>[], Name, 'readwrite'>;
}
export type Incoming = Omit<Saved, 'revision'>;
/** `author` is the object in this tab that made the change, so that it can ignore its own. */
type Listener = (ids: string[], author?: object) => void;

const listeners = new Set<Listener>();

let queue: Promise<unknown> = Promise.resolve();

/** Runs this tab's work on the games in the order in which it was asked for. */
export function enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** Listens for changes to games, here or in another tab. Returns a function that stops listening. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  const stopHearing = hear<string[]>('games', listener);
  return () => {
    listeners.delete(listener);
    stopHearing();
  };
}

export function tellThisTab(ids: string[], author?: object): void {
  for (const listener of [...listeners]) listener(ids, author);
}

export function tellAllTabs(ids: string[], author?: object): void {
  tellOtherTabs('games', ids);
  tellThisTab(ids, author);
}

export async function readRecord(id: string): Promise<Saved | undefined> {
  return (await connect()).get('games', id);
}

export async function readStoredEntries(ids?: string[]): Promise<Entry[]> {
  const { store } = (await connect()).transaction('entries');
  if (ids)
    return (await Promise.all(ids.map((id) => store.get(id)))).flatMap((entry) => entry ?? []);
  const entries = await store.getAll(null, PAGE);
  for (let page = entries; page.length === PAGE; entries.push(...page)) {
    page = await store.getAll(IDBKeyRange.lowerBound(page[PAGE - 1].id, true), PAGE);
  }
  return entries;
}

export async function readDuplicateEntries(game: Game): Promise<Entry[]> {
  return duplicatesIn((await connect()).transaction('entries').store.index('keys'), game);
}

export async function readLatestPlayedEntry(): Promise<Entry[]> {
  const played = IDBKeyRange.bound(['played', -Infinity], ['played', Infinity]);
  const { store } = (await connect()).transaction('entries');
  const latest = await store.index('latest').openCursor(played, 'prev');
  return latest ? [latest.value] : [];
}

/** Returns what the game has become, or null if it has been deleted since `base` was read. */
export function writeRecord(incoming: Saved, base?: Saved): Promise<Saved | null> {
  return changeGames(async (change) =>
    base && !(await read(change, base.id)) ? null : merge(change, incoming, base),
  );
}

/** Writes a background review, unless its game has changed or gone since it was read. */
export function writeReviewRecord(reviewed: Incoming, base: Saved): Promise<boolean> {
  return changeGames(async (change) => {
    if ((await read(change, base.id))?.revision !== base.revision) return false;
    if (reviewed.id !== base.id && (await read(change, reviewed.id))) return false;
    await put(change, { ...reviewed, revision: newRevision(), reviewOf: base.revision });
    return true;
  });
}

/** Gives a game a new revision, which tells other tabs that this one has taken it over. */
export function claimRecord(id: string): Promise<Saved | null> {
  return changeGames(async (change) => {
    const stored = await read(change, id);
    return stored ? put(change, { ...stored, revision: newRevision() }) : null;
  });
}

export function mergeRecords(games: Incoming[], reviewIds: Map<string, string>): Promise<Saved[]> {
  return changeGames((change) => mergeInto(change, games, reviewIds));
}

/**
 * Merges in games from a backup or the bin, and returns the records that were new or gained
 * something. A review follows its game if that is kept as a copy, and `reviewIds` remembers where.
 */
export async function mergeInto(
  change: Change,
  games: Incoming[],
  reviewIds = new Map<string, string>(),
): Promise<Saved[]> {
  const added: Saved[] = [];
  for (const { id, savedAt, content } of games.toSorted((a, b) => a.id.length - b.id.length)) {
    const incoming = { id: reviewIds.get(id) ?? id, revision: newRevision(), savedAt, content };
    const kept = await merge(change, incoming);
    reviewIds.set(reviewIdOf(id), reviewIdOf(kept.id));
    if (kept.revision === incoming.revision) added.push(kept);
  }
  return added;
}

/**
 * Adds the games that are not stored yet, and returns them. `isSame` says whether a record of the
 * same game will do.
 */
export function addRecords<Added extends Incoming>(
  games: Added[],
  isSame: (stored: Saved, game: Added) => boolean,
): Promise<Saved[]> {
  // Only copies of one game have to wait for each other. All other requests are sent together.
  const copies = new Map<string, Added[]>();
  for (const game of games) {
    const [hash] = keyOf(pgnGameOf(game.content)).split(' ');
    copies.set(hash, [...(copies.get(hash) ?? []), game]);
  }
  return changeGames(async (change) => {
    const added: Saved[] = [];
    const addEach = async (group: Added[]) => {
      for (const game of group) added.push(...(await addRecord(change, game, isSame)));
    };
    await Promise.all([...copies.values()].map(addEach));
    return added;
  });
}

async function addRecord<Added extends Incoming>(
  change: Change,
  game: Added,
  isSame: (stored: Saved, game: Added) => boolean,
): Promise<Saved[]> {
  const pgn = pgnGameOf(game.content);
  const [{ id, copy }, entries] = await Promise.all([
    findRecordId(game.id, game.content, (place) => read(change, place)),
    duplicatesIn(change.objectStore('entries').index('keys'), pgn),
  ]);
  if (copy) return [];
  const duplicates = await Promise.all(entries.map((entry) => read(change, entry.id)));
  const isKnown = duplicates.some(
    (each) => each && isSameGame(each.content, pgn) && isSame(each, game),
  );
  return isKnown ? [] : [await put(change, { ...game, id, revision: newRevision() })];
}

export async function removeFrom(change: Change, ids: string[]): Promise<void> {
  const games = change.objectStore('games');
  const entries = change.objectStore('entries');
  await Promise.all(ids.flatMap((id) => [games.delete(id), entries.delete(id)]));
}

async function duplicatesIn(
  byKey: { getAll(keys: IDBKeyRange): Promise<Entry[]> },
  game: Game,
): Promise<Entry[]> {
  // A key is a hash, a space and a day, so these are the keys of all days.
  const [hash] = keyOf(game).split(' ');
  const entries = await byKey.getAll(IDBKeyRange.bound(`${hash} `, `${hash}!`));
  return entries.length > 0 ? entries.filter(mayBeCopyOf(game)) : [];
}

/** Every write that may conflict goes through here. A copy's id comes from its content, so it is made once. */
async function merge(change: Change, incoming: Saved, base?: Saved): Promise<Saved> {
  const { id, content } = incoming;
  const stored = await read(change, id);
  const isFromStored = base && [stored?.revision, stored?.reviewOf].includes(base.revision);
  if (stored && !isFromStored) {
    const choice = chooseVersion(stored.content, content, base?.content);
    if (choice === 'stored') return stored;
    if (choice === 'both')
      return merge(change, { ...incoming, id: `${id}-${fingerprint(content)}` });
  }
  return put(change, incoming);
}

const changeGames = <Result>(work: (change: Change) => Promise<Result>) =>
  transact(['games', 'entries'], work);

const read = (change: Change, id: string) => change.objectStore('games').get(id);

async function put(change: Change, saved: Saved): Promise<Saved> {
  const entry = entryOf(saved);
  await Promise.all([
    change.objectStore('games').put(saved),
    change.objectStore('entries').put(entry),
  ]);
  return saved;
}
