// The games as this tab sees them: those on disk, with its unsaved changes laid over them.
// A read that fails throws, so that nobody takes it for an empty answer.

import type { Game } from 'crosier/rules';
import { type Entry, entryOf, latestFirst, mayBeCopyOf } from './entry.js';
import { askToPersist } from './persistence.js';
import {
  enqueue,
  type Incoming,
  readDuplicateEntries,
  readLatestPlayedEntry,
  readRecord,
  readStoredEntries,
  tellAllTabs,
  writeReviewRecord,
} from './records.js';
import type { Saved } from './saved.js';
import { Saver, unsavedSaverOf, unsavedSavers } from './saver.js';

export function readGame(id: string): Promise<Saved | undefined> {
  return enqueue(async () => unsavedSaverOf(id)?.draft ?? readRecord(id));
}

export async function readGames(ids: string[]): Promise<Saved[]> {
  return (await Promise.all(ids.map(readGame))).filter((saved) => saved !== undefined);
}

export const unsavedGames = (): Saved[] => unsavedSavers().flatMap(({ draft }) => draft ?? []);

export function readEntries(): Promise<Entry[]> {
  return enqueue(async () => withDrafts(await readStoredEntries()));
}

/** The records that may be copies of a game, whatever their annotations. */
export async function readDuplicates(game: Game): Promise<Saved[]> {
  const duplicates = await enqueue(async () => withDrafts(await readDuplicateEntries(game)));
  return readGames(duplicates.filter(mayBeCopyOf(game)).map(({ id }) => id));
}

export async function readLatestPlayed(): Promise<Saved | undefined> {
  const entries = await enqueue(async () => withDrafts(await readLatestPlayedEntry()));
  const latest = entries.find(({ kind }) => kind === 'played');
  return latest && readGame(latest.id);
}

/** Adds all of the games, or throws and adds none. Returns those that were new or gained something. */
export function addGames(add: () => Promise<Saved[]>): Promise<Saved[]> {
  return enqueue(async () => {
    const added = await add();
    askToPersist({ hasWork: added.length > 0 });
    tellAllTabs(added.map(({ id }) => id));
    return added;
  });
}

/** Saves a background review, unless its game has changed since it was read. Returns whether it did. */
export function saveReview(reviewed: Incoming, base: Saved): Promise<boolean> {
  return enqueue(async () => {
    const waiting = unsavedSaverOf(base.id);
    if (waiting) {
      // The game itself is still unsaved, so its review waits with it.
      const saver = unsavedSaverOf(reviewed.id) ?? new Saver(reviewed.id);
      const isAsRead = waiting.draft?.revision === base.revision;
      if (!isAsRead || (saver !== waiting && saver.draft)) return false;
      saver.save(() => reviewed.content, reviewed.savedAt);
      return true;
    }
    const isWritten = await writeReviewRecord(reviewed, base);
    if (isWritten) tellAllTabs([reviewed.id]);
    return isWritten;
  });
}

/** These entries and those of all unsaved games, the latest first. */
export function withDrafts(stored: Entry[]): Entry[] {
  const drafts = unsavedGames().map(entryOf);
  const isDrafted = new Set(drafts.map(({ id }) => id));
  return latestFirst([...stored.filter(({ id }) => !isDrafted.has(id)), ...drafts]);
}
