// The IndexedDB database, and its migrations. `docs/site.md` gives the format.

import { messageOf } from 'crosier/game';
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from 'idb';
import { dismiss, notify } from '../app/notices.js';
import type { Bot } from './bot.js';
import type { Comparison } from './comparison.js';
import { type Entry, entryOf } from './entry.js';
import type { Card } from './puzzle.js';
import type { StoredRepertoire } from './repertoire.js';
import type { Result } from './results.js';
import type { Saved } from './saved.js';

/** Some browsers neither open a blocked database nor say so. */
const TIMEOUT_MS = 5000;

/** A deleted game's line in the bin. */
export interface Deletion {
  id: string;
  deletedAt: number;
  entry: Entry;
}

export interface Schema extends DBSchema {
  games: { key: string; value: Saved };
  entries: {
    key: string;
    value: Entry;
    indexes: { keys: string; latest: [Entry['kind'], number] };
  };
  cards: { key: string; value: Card };
  comparisons: { key: string; value: Comparison };
  bots: { key: string; value: Bot };
  repertoires: { key: string; value: StoredRepertoire };
  results: { key: number; value: Result };
  settings: { key: string; value: { name: string; value: unknown } };
  bin: { key: string; value: Deletion; indexes: { deletedAt: number } };
  binned: { key: string; value: { id: string; games: Saved[] } };
  files: { key: number; value: (File | string)[] };
}

type Database = IDBPDatabase<Schema>;
type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

/** Each migration leads to the next version. Entries are derived from the games, so only one writes them. */
const MIGRATIONS: ((upgrade: Upgrade) => unknown)[] = [
  ({ db }) => {
    db.createObjectStore('games', { keyPath: 'id' });
    db.createObjectStore('settings', { keyPath: 'name' });
  },
  ({ db }) => db.createObjectStore('files', { autoIncrement: true }),
  ({ db }) => {
    db.createObjectStore('cards', { keyPath: 'id' });
    db.createObjectStore('entries', { keyPath: 'id' });
  },
  ({ db }) => {
    db.createObjectStore('bin', { keyPath: 'id' }).createIndex('deletedAt', 'deletedAt');
    db.createObjectStore('binned', { keyPath: 'id' });
    db.deleteObjectStore('entries');
    const entries = db.createObjectStore('entries', { keyPath: 'id' });
    entries.createIndex('keys', 'keys', { multiEntry: true });
    entries.createIndex('latest', ['kind', 'savedAt']);
  },
  ({ db }) => db.createObjectStore('comparisons', { keyPath: 'id' }),
  ({ db }) => db.createObjectStore('bots', { keyPath: 'id' }),
  ({ db }) => db.createObjectStore('results', { keyPath: 'id' }),
  async (upgrade) => {
    upgrade.db.createObjectStore('repertoires', { keyPath: 'side' });
    const entries = upgrade.objectStore('entries');
    for await (const { value } of upgrade.objectStore('games')) await entries.put(entryOf(value));
  },
];

let opening: Promise<Database> | undefined;
let hasFailed = false;
let isMigrating = false;

export async function connect(): Promise<Database> {
  opening ??= open();
  const timeout = new Promise<never>((_, reject) => {
    // A migration of many games may take longer, so the timeout does not apply to it.
    setTimeout(() => isMigrating || reject(new Error('no answer')), hasFailed ? 0 : TIMEOUT_MS);
  });
  return Promise.race([opening, timeout]);
}

/** Runs work in one transaction, so that all of it reaches the disk or none does. */
export async function transact<Names extends StoreNames<Schema>[], Result>(
  names: [...Names],
  work: (transaction: IDBPTransaction<Schema, Names, 'readwrite'>) => Promise<Result>,
): Promise<Result> {
  const transaction = (await connect()).transaction<Names, 'readwrite'>(names, 'readwrite');
  const working = work(transaction).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/** Runs work that the site can go on without. A failure returns undefined, and only the first shows a notice. */
export async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    const isOutdated = error instanceof DOMException && error.name === 'VersionError';
    const text = isOutdated
      ? 'Another tab has a newer Crosier. Reload this one to save what you do here.'
      : `This browser's storage is full or blocked (${messageOf(error)}). You can play on, and “Export all” under Games keeps what is not saved.`;
    if (!hasFailed) notify({ topic: 'storage', text });
    hasFailed = true;
  }
}

/** Dismisses the notice about storage, once everything that was waiting has been written. */
export function noteRecovery(): void {
  hasFailed = false;
  dismiss('storage');
}

function open(): Promise<Database> {
  const forget = () => {
    opening = undefined;
  };
  return openDB<Schema>('crosier', MIGRATIONS.length, {
    async upgrade(_database, oldVersion, _newVersion, upgrade) {
      isMigrating = true;
      try {
        for (const migrate of MIGRATIONS.slice(oldVersion)) await migrate(upgrade);
      } catch {
        // The database stays as it was, and opening it fails.
        upgrade.done.catch(() => {});
        upgrade.abort();
      }
    },
    // Another tab wants to migrate it, or the user is clearing the site's data.
    blocking(_version, _wanted, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  }).finally(() => {
    isMigrating = false;
  });
}
