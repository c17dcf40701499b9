// The bin, where deleted games are kept for a while. Each change is one transaction, and all tabs are told.

import { inBatches } from '../app/batches.js';
import { tellEveryTab } from '../app/channel.js';
import { attempt, connect, type Deletion, transact } from './database.js';
import { entryOf } from './entry.js';
import { enqueue, mergeInto, removeFrom, tellAllTabs } from './records.js';
import { newId, reviewIdOf, type Saved } from './saved.js';
import { Saver, saveWaiting, unsavedSaverOf, unsavedSavers } from './saver.js';

export const KEPT_DAYS = 30;
const KEPT_MS = KEPT_DAYS * 86_400_000;
const DROPPED_AT_ONCE = 1000;

interface Binned {
  deletion: Deletion;
  games: Saved[];
}

/** Deleted games that storage never had room for. They last as long as the tab. */
const unsaved = new Map<string, Binned>();

/**
 * Moves all of the games and their reviews to the bin, or throws and moves none. `close` must end
 * this tab's work on the games that it is given.
 */
export function moveToBin(ids: string[], close: (ids: string[]) => void): Promise<Binned[]> {
  return takeAway(ids, close, async () => {
    try {
      return await transact(['games', 'entries', 'bin', 'binned'], async (change) => {
        const binned = await gather(ids, (id) => change.objectStore('games').get(id));
        const keep = async ({ deletion, games }: Binned) => {
          await change.objectStore('bin').put(deletion);
          await change.objectStore('binned').put({ id: deletion.id, games });
        };
        await Promise.all([removeFrom(change, withReviews(ids)), ...binned.map(keep)]);
        return binned;
      });
    } catch (error) {
      if (ids.some((id) => !unsavedSaverOf(id) || unsavedSaverOf(id)?.base)) throw error;
      const binned = await gather(ids, async () => undefined);
      for (const each of binned) unsaved.set(each.deletion.id, each);
      return binned;
    }
  });
}

/** Deletes games without using the bin, for which a full disk has no room. */
export function deleteForGood(ids: string[], close: (ids: string[]) => void): Promise<void> {
  return takeAway(ids, close, () =>
    transact(['games', 'entries'], (change) => removeFrom(change, withReviews(ids))),
  );
}

/** Restores deletions, and returns how many the bin still had. A game that was saved again is merged. */
export function putBack(deletionIds: string[]): Promise<number> {
  return enqueue(async () => {
    const here = deletionIds.flatMap((id) => unsaved.get(id) ?? []);
    const onDisk = deletionIds.filter((id) => !unsaved.has(id));
    const restored = onDisk.length > 0 ? await putBackStored(onDisk) : [];
    for (const { deletion, games } of here) {
      for (const { id, content, savedAt } of games) new Saver(id).save(() => content, savedAt);
      unsaved.delete(deletion.id);
    }
    tellAllTabs(restored.flat().map(({ id }) => id));
    tellEveryTab('bin');
    return here.length + restored.length;
  });
}

/** The ids of all deletions, the latest first, and the first `count` of those deletions. */
export async function readBin(count: number): Promise<{ ids: string[]; latest: Deletion[] }> {
  const stored = await attempt(async () => {
    const database = await connect();
    const expired = IDBKeyRange.upperBound(Date.now() - KEPT_MS);
    await dropFromBin(await database.getAllKeysFromIndex('bin', 'deletedAt', expired));
    const { store } = database.transaction('bin');
    const ids = (await store.index('deletedAt').getAllKeys()).reverse();
    const latest = await Promise.all(ids.slice(0, count).map((id) => store.get(id)));
    return { ids, latest: latest as Deletion[] };
  });
  const here = [...unsaved.values()].map(({ deletion }) => deletion).reverse();
  return {
    ids: [...here.map(({ id }) => id), ...(stored?.ids ?? [])],
    latest: [...here, ...(stored?.latest ?? [])].slice(0, count),
  };
}

export async function dropFromBin(deletionIds: string[]): Promise<void> {
  if (deletionIds.length === 0) return;
  const onDisk = deletionIds.filter((id) => !unsaved.delete(id));
  for (const batch of inBatches(onDisk, DROPPED_AT_ONCE)) {
    await transact(['bin', 'binned'], (change) =>
      Promise.all(
        batch.flatMap((id) => [
          change.objectStore('bin').delete(id),
          change.objectStore('binned').delete(id),
        ]),
      ),
    );
  }
  tellEveryTab('bin');
  await enqueue(retrySaving);
}

function putBackStored(deletionIds: string[]): Promise<Saved[][]> {
  return transact(['games', 'entries', 'bin', 'binned'], async (change) => {
    const bin = change.objectStore('bin');
    const binned = change.objectStore('binned');
    const restored: Saved[][] = [];
    for (const id of deletionIds) {
      const found = await binned.get(id);
      if (found) restored.push(await mergeInto(change, found.games));
      await Promise.all([bin.delete(id), binned.delete(id)]);
    }
    return restored;
  });
}

function takeAway<Result>(
  ids: string[],
  close: (ids: string[]) => void,
  remove: () => Promise<Result>,
): Promise<Result> {
  return enqueue(async () => {
    const result = await remove();
    const all = withReviews(ids);
    close(all);
    for (const id of all) unsavedSaverOf(id)?.discard();
    tellAllTabs(all);
    tellEveryTab('bin');
    await retrySaving();
    return result;
  });
}

/** Reads each game with its review, including unsaved changes. A game that has gone is left out. */
async function gather(
  ids: string[],
  readStored: (id: string) => Promise<Saved | undefined>,
): Promise<Binned[]> {
  const read = async (id: string) => unsavedSaverOf(id)?.draft ?? (await readStored(id));
  const groups = await Promise.all(ids.map((id) => Promise.all(withReviews([id]).map(read))));
  return groups
    .map((group) => group.filter((saved) => saved !== undefined))
    .filter((games) => games.length > 0)
    .map((games) => ({
      deletion: { id: newId(), deletedAt: Date.now(), entry: entryOf(games[0]) },
      games,
    }));
}

const withReviews = (ids: string[]) => ids.flatMap((id) => [id, reviewIdOf(id)]);

/** Saves any unsaved games, since a deletion may have made room for them. */
async function retrySaving(): Promise<void> {
  if (unsavedSavers().length > 0) await saveWaiting();
}
