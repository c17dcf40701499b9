// The games as this tab sees them: those on disk, with its unsaved changes laid over them.

import type { Game } from 'crosier/rules';
import { type Entry, entryOf, keyOf, latestFirst } from '../model/entry.js';
import type { Saved } from '../model/saved.js';
import { askToPersist, attempt } from './database.js';
import {
  deleteRecords,
  type Incoming,
  inTurn,
  readEntriesByKey,
  readLatestPlayedEntry,
  readRecord,
  readStoredEntries,
  tellAllTabs,
  writeReviewRecord,
} from './records.js';
import { saveWaiting, unsavedSavers } from './saver.js';

const unsavedSaver = (id: string) => unsavedSavers().find((saver) => saver.id.peek() === id);

export function readGame(id: string): Promise<Saved | undefined> {
  return inTurn(async () => {
    const stored = await attempt(() => readRecord(id));
    return unsavedSaver(id)?.draft ?? stored;
  });
}

export async function readGames(ids: string[]): Promise<Saved[]> {
  return (await Promise.all(ids.map(readGame))).filter((saved) => saved !== undefined);
}

/** Those of these games, or of all. */
export function readEntries(ids?: string[]): Promise<Entry[]> {
  return withDrafts(
    () => readStoredEntries(ids),
    ({ id }) => ids?.includes(id) ?? true,
  );
}

/** The copies of a game, whatever their notes. */
export async function readTwins(game: Game): Promise<Saved[]> {
  const key = keyOf(game);
  const twins = await withDrafts(
    () => readEntriesByKey(key),
    (draft) => draft.key === key,
  );
  return readGames(twins.map(({ id }) => id));
}

export async function readLatestPlayed(): Promise<Saved | undefined> {
  const [latest] = await withDrafts(readLatestPlayedEntry, ({ kind }) => kind === 'played');
  return latest && readGame(latest.id);
}

/** Adds all of the games or, throwing, none. Returns those that were new or gained something. */
export function addGames(add: () => Promise<Saved[]>): Promise<Saved[]> {
  return inTurn(async () => {
    const added = await add();
    askToPersist();
    tellAllTabs(added.map(({ id }) => id));
    return added;
  });
}

/** Returns whether the game was still as it had been read. */
export function saveReview(reviewed: Incoming, base: Saved): Promise<boolean> {
  return inTurn(async () => {
    const isWritten = !unsavedSaver(base.id) && (await writeReviewRecord(reviewed, base));
    if (isWritten) tellAllTabs([reviewed.id]);
    return isWritten;
  });
}

/** Deletes all of the games or, throwing, none. `close` must end this tab's work on them. */
export function deleteGames(ids: string[], close: () => void): Promise<void> {
  return inTurn(async () => {
    const isOnDisk = (id: string) => !unsavedSaver(id) || unsavedSaver(id)?.base;
    if (ids.some(isOnDisk)) await deleteRecords(ids);
    close();
    for (const id of ids) unsavedSaver(id)?.discard();
    tellAllTabs(ids);
    if (unsavedSavers().length > 0) await saveWaiting();
  });
}

/** The latest first. */
function withDrafts(
  read: () => Promise<Entry[]>,
  isWanted: (draft: Entry) => boolean,
): Promise<Entry[]> {
  return inTurn(async () => {
    const stored = (await attempt(read)) ?? [];
    const drafts = unsavedSavers().flatMap(({ draft }) => (draft ? entryOf(draft) : []));
    const isDrafted = new Set(drafts.map(({ id }) => id));
    return latestFirst([
      ...stored.filter(({ id }) => !isDrafted.has(id)),
      ...drafts.filter(isWanted),
    ]);
  });
}
