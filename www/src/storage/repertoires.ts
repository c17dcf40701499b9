// The two stored repertoires, with this tab's unsaved changes laid over them. A change is made again
// on what the disk holds, so two tabs keep each other's changes.

import { batch, computed, signal } from '@preact/signals';
import type { Side } from 'crosier/rules';
import { hear, tellOtherTabs } from '../app/channel.js';
import { SIDES } from '../app/fen.js';
import { isVisible } from '../app/tab.js';
import { attempt, connect, transact } from './database.js';
import { askToPersist } from './persistence.js';
import { enqueue } from './records.js';
import { Repertoire, type StoredRepertoire } from './repertoire.js';

/** An edit may be made more than once, and on a tree that another tab has changed. It must not throw. */
type Edit = (repertoire: Repertoire) => void;

const stored = signal<StoredRepertoire[] | undefined>(undefined, { watched: keepUpToDate });
const unsaved = signal<{ side: Side; edit: Edit }[]>([]);
let isWanted = false;

/** It is undefined until they have been read. */
export const repertoires = computed(() => {
  const records = stored.value;
  return records && { white: edited('white', records), black: edited('black', records) };
});

export async function editRepertoire(side: Side, edit: Edit): Promise<void> {
  unsaved.value = [...unsaved.value, { side, edit }];
  await attempt(() => enqueue(writeEdits));
}

/** The repertoires that have moves. Throws if the disk cannot be read. */
export async function readRepertoires(): Promise<StoredRepertoire[]> {
  const records = await read();
  const all = SIDES.map((side) => edited(side, records));
  return all.flatMap(({ isEmpty, side, game }) => (isEmpty ? [] : { side, game }));
}

/** Adds the moves and notes of a backup to those that are here. Returns how many repertoires gained any. */
export async function restoreRepertoires(incoming: StoredRepertoire[]): Promise<number> {
  let count = 0;
  for (const { side, game } of incoming) {
    const written = () => JSON.stringify(edited(side, stored.peek() ?? []).game);
    await read();
    const before = written();
    await editRepertoire(side, (own) => own.merge(game));
    if (written() !== before) count++;
  }
  return count;
}

function edited(side: Side, records: StoredRepertoire[], edits = unsaved.value): Repertoire {
  const repertoire = new Repertoire(side, records.find((record) => record.side === side)?.game);
  for (const change of edits) if (change.side === side) change.edit(repertoire);
  return repertoire;
}

async function writeEdits(): Promise<void> {
  const edits = unsaved.peek();
  const records = await transact(['repertoires'], async ({ store }) => {
    const before = await store.getAll();
    for (const side of new Set(edits.map((change) => change.side)))
      await store.put({ side, game: edited(side, before, edits).game });
    return store.getAll();
  });
  batch(() => {
    stored.value = records;
    unsaved.value = unsaved.value.slice(edits.length);
  });
  askToPersist({ hasWork: true });
  tellOtherTabs('repertoires');
}

function read(): Promise<StoredRepertoire[]> {
  return enqueue(async () => {
    const records = await (await connect()).getAll('repertoires');
    // An equal value would start all the work that depends on it again.
    if (JSON.stringify(records) !== JSON.stringify(stored.peek())) stored.value = records;
    return records;
  });
}

function keepUpToDate(): void {
  if (isWanted) return;
  isWanted = true;
  const update = async () => {
    await attempt(read);
    stored.value ??= [];
  };
  hear('repertoires', update);
  // A tab that was frozen has missed messages.
  isVisible.subscribe((isSeen) => (isSeen || !stored.peek()) && update());
}
