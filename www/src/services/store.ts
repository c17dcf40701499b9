// The games as this tab sees them: those on disk, with its unsaved changes laid over them.

import type { Saved } from '../model/saved.js';
import { askToPersist, attempt } from './database.js';
import {
  addRecords,
  deleteRecords,
  inTurn,
  readRecord,
  readRecords,
  tellAllTabs,
} from './records.js';
import { saveWaiting, unsavedSavers } from './saver.js';

const unsavedSaver = (id: string) => unsavedSavers().find((saver) => saver.id.peek() === id);

export function readGame(id: string): Promise<Saved | undefined> {
  return inTurn(async () => {
    const stored = await attempt(() => readRecord(id));
    return unsavedSaver(id)?.draft ?? stored;
  });
}

/** The latest first. */
export function readGames(): Promise<Saved[]> {
  return inTurn(async () => {
    const stored = (await attempt(readRecords)) ?? [];
    const drafts = unsavedSavers().flatMap(({ draft }) => draft ?? []);
    return latestFirst([...stored.filter(({ id }) => !unsavedSaver(id)), ...drafts]);
  });
}

export const latestFirst = (games: Saved[]): Saved[] =>
  games.toSorted((a, b) => b.savedAt - a.savedAt);

/** Adds all of the games or, throwing, none. Returns those that were new or gained something. */
export function addGames(games: Omit<Saved, 'revision'>[]): Promise<Saved[]> {
  return inTurn(async () => {
    const added = await addRecords(games);
    askToPersist();
    tellAllTabs(added.map(({ id }) => id));
    return added;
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
