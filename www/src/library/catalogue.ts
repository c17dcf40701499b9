// The entries of all saved games, kept up to date from the time that they are first wanted.

import { computed, signal } from '@preact/signals';
import { job } from '../app/job.js';
import { isVisible } from '../app/tab.js';
import { attempt } from '../storage/database.js';
import { type Entry, isBegun } from '../storage/entry.js';
import { enqueue, onChange, readStoredEntries } from '../storage/records.js';
import { isReviewId } from '../storage/saved.js';
import { settings } from '../storage/settings.js';
import { withDrafts } from '../storage/store.js';
import { myGamesAmong, sideFinder } from './my-games.js';

/** The pause between updates. Each one recomputes all that depends on the catalogue, so a long one waits longer. */
const PAUSE_MS_PER_ENTRY = { idle: 0.1, duringJob: 2 };

/** The entries, the latest first. It is undefined until they have been read. */
export const catalogue = signal<Entry[] | undefined>(undefined, { watched: keepUpToDate });

let lastOwn: Entry[] | undefined;

/** The entries that bear on the user's games. The value stays while others change, as at each move of an analysis. */
const ownEntries = computed(() => {
  const sideOf = sideFinder(settings.myNames.value);
  const own = catalogue.value?.filter((entry) => sideOf(entry) || isReviewId(entry.id));
  const isSame =
    own?.length === lastOwn?.length && own?.every((entry, at) => entry === lastOwn?.[at]);
  if (!isSame) lastOwn = own;
  return lastOwn;
});

export const myGames = computed(
  () => ownEntries.value && myGamesAmong(ownEntries.value, settings.myNames.value),
);

/** Whether storage could not be read, so that the catalogue may lack games or be out of date. */
export const isUnreadable = signal(false);

/** The entries as they were last read, without unsaved changes. */
let stored: Entry[] = [];
const changed = new Set<string>();
let isOutdated = true;
let isUpdating = false;
let isWanted = false;
let endPause: (() => void) | undefined;

async function update(): Promise<void> {
  if (isUpdating) return;
  isUpdating = true;
  while (isOutdated || changed.size > 0) {
    const ids = isOutdated || isUnreadable.peek() ? undefined : new Set(changed);
    isOutdated = false;
    changed.clear();
    const others = ids ? stored.filter(({ id }) => !ids.has(id)) : [];
    catalogue.value = await enqueue(async () => {
      const read = await attempt(() => readStoredEntries(ids && [...ids]));
      if (read) stored = [...others, ...read];
      isUnreadable.value = !read;
      return withDrafts(stored).filter(isBegun);
    });
    await new Promise<void>((resume) => {
      endPause = resume;
      setTimeout(resume, PAUSE_MS_PER_ENTRY[job.peek() ? 'duringJob' : 'idle'] * others.length);
    });
  }
  isUpdating = false;
}

/** Ends the pause between updates, for a change that the user is waiting to see. */
export const skipPause = (): void => endPause?.();

function keepUpToDate(): void {
  if (isWanted) return;
  isWanted = true;
  job.subscribe(skipPause);
  onChange((ids) => {
    for (const id of ids) changed.add(id);
    update();
  });
  // A tab that was frozen has missed messages, so it reads everything when it becomes visible.
  isVisible.subscribe((isSeen) => {
    isOutdated ||= isSeen;
    update();
  });
}
