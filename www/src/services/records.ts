// The games on disk. Each change is one transaction, and every tab hears of it.

import type { IDBPObjectStore } from 'idb';
import { newRevision, reviewIdOf, type Saved } from '../model/saved.js';
import { chooseVersion, fingerprint } from '../model/versions.js';
import { connect, type Schema } from './database.js';

type Records = IDBPObjectStore<Schema, ['games'], 'games', 'readwrite'>;
/** `author` is the object in this tab that made the change, if it named itself. */
type Listener = (ids: string[], author?: object) => void;

const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel('crosier-games');
otherTabs.onmessage = ({ data }) => tellThisTab(data);

let queue: Promise<unknown> = Promise.resolve();

/** Runs this tab's work on the games in the order in which it was asked for. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** Hears of the games that have changed, here or in another tab. Returns the way to stop. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function tellThisTab(ids: string[], author?: object): void {
  for (const listener of [...listeners]) listener(ids, author);
}

export function tellAllTabs(ids: string[], author?: object): void {
  otherTabs.postMessage(ids);
  tellThisTab(ids, author);
}

export async function readRecord(id: string): Promise<Saved | undefined> {
  return (await connect()).get('games', id);
}

export async function readRecords(): Promise<Saved[]> {
  return (await connect()).getAll('games');
}

/** Returns what the game has become, or null if it has been deleted since `base` was read. */
export function writeRecord(incoming: Saved, base?: Saved): Promise<Saved | null> {
  return transact(async (records) =>
    base && !(await records.count(base.id)) ? null : merge(records, incoming, base),
  );
}

/** A new revision of the same game, which tells other tabs that this one has taken it. */
export function claimRecord(id: string): Promise<Saved | null> {
  return transact(async (records) => {
    const stored = await records.get(id);
    if (!stored) return null;
    const claimed = { ...stored, revision: newRevision() };
    await records.put(claimed);
    return claimed;
  });
}

/** Adds games from elsewhere, and returns the records that were new or gained something. */
export function addRecords(games: Omit<Saved, 'revision'>[]): Promise<Saved[]> {
  return transact(async (records) => {
    const [added, reviewIds] = [[] as Saved[], new Map<string, string>()];
    // A game goes before its review, which follows it if it is kept as a copy.
    for (const { id, savedAt, content } of games.toSorted((a, b) => a.id.length - b.id.length)) {
      const incoming = { id: reviewIds.get(id) ?? id, revision: newRevision(), savedAt, content };
      const kept = await merge(records, incoming);
      reviewIds.set(reviewIdOf(id), reviewIdOf(kept.id));
      if (kept.revision === incoming.revision) added.push(kept);
    }
    return added;
  });
}

export async function deleteRecords(ids: string[]): Promise<void> {
  await transact((records) => Promise.all(ids.map((id) => records.delete(id))));
}

/** The one way in which a game is written. A copy's id comes from its moves, so it is made once. */
async function merge(records: Records, incoming: Saved, base?: Saved): Promise<Saved> {
  const { id, content } = incoming;
  const stored = await records.get(id);
  if (stored && stored.revision !== base?.revision) {
    const choice = chooseVersion(stored.content, content, base?.content);
    if (choice === 'stored') return stored;
    if (choice === 'both')
      return merge(records, { ...incoming, id: `${id}-${fingerprint(content)}` });
  }
  await records.put(incoming);
  return incoming;
}

/** All of the work reaches the disk, or none of it. */
async function transact<Result>(work: (records: Records) => Promise<Result>): Promise<Result> {
  const transaction = (await connect()).transaction('games', 'readwrite');
  const working = work(transaction.store).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}
