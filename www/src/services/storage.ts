// Games and settings, in IndexedDB. `docs/site.md` gives the format.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { PlayedGame } from '../model/game.js';
import type { StudiedGame } from '../model/study.js';
import { messageOf } from '../model/words.js';
import { notify } from './notices.js';

const VERSION = 1;
/** Some browsers neither open a blocked database nor say so. */
const PATIENCE_MS = 5000;

export type Content = PlayedGame | StudiedGame;

export interface Saved<Kind extends Content = Content> {
  id: string;
  version: typeof VERSION;
  /** Counts the writes, so that a tab can tell that another has written. */
  revision: number;
  savedAt: number;
  content: Kind;
}

interface Schema extends DBSchema {
  games: { key: string; value: Saved };
  settings: { key: string; value: { name: string; value: unknown } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;
let hasFailed = false;

async function connect(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('crosier', VERSION, {
    upgrade(created) {
      created.createObjectStore('games', { keyPath: 'id' });
      created.createObjectStore('settings', { keyPath: 'name' });
    },
    // A later version of the site, in another tab, wants to migrate.
    blocking: async () => (await opening)?.close(),
    terminated() {
      opening = undefined;
    },
  });
  const silence = new Promise<never>((_, reject) =>
    setTimeout(reject, hasFailed ? 0 : PATIENCE_MS, new Error('no answer')),
  );
  return Promise.race([opening, silence]);
}

/** Storage is never needed: a failure is told once, and gives undefined. */
async function attempt<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work(await connect());
  } catch (error) {
    const advice = 'You can play on, but what you do may not be saved';
    if (!hasFailed)
      notify(`This browser's storage is full or blocked (${messageOf(error)}). ${advice}.`);
    hasFailed = true;
  }
}

export async function readSettings(): Promise<Record<string, unknown>> {
  const all = (await attempt((database) => database.getAll('settings'))) ?? [];
  return Object.fromEntries(all.map(({ name, value }) => [name, value]));
}

export async function writeSetting(name: string, value: unknown): Promise<void> {
  await attempt((database) => database.put('settings', { name, value }));
}

/** The latest first. */
export async function readGames(): Promise<Saved[]> {
  const all = (await attempt((database) => database.getAll('games'))) ?? [];
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

export function readGame(id: string): Promise<Saved | undefined> {
  return attempt((database) => database.get('games', id));
}

export async function deleteGame(id: string): Promise<void> {
  await attempt((database) => database.delete('games', id));
}

/** Writes the revision after `known`, unless another tab has already done so. */
export function writeGame(
  id: string,
  known: number,
  content: Content,
): Promise<'written' | 'conflict' | undefined> {
  return attempt(async (database) => {
    const { store, done } = database.transaction('games', 'readwrite');
    const write = async () => {
      if (((await store.get(id))?.revision ?? known) !== known) return 'conflict';
      await store.put({ id, version: VERSION, revision: known + 1, savedAt: Date.now(), content });
      return 'written';
    };
    return (await Promise.all([write(), done]))[0];
  });
}
