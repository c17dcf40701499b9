// The entries of all saved games, kept up to date from the time that they are first wanted.

import { computed, signal } from '@preact/signals';
import { job } from '../app/job.js';
import { isVisible } from '../app/tab.js';
import { attempt } from '../storage/database.js';
import { type Entry, isBegun } from '../storage/entry.js';
import { inTurn, onChange, readStoredEntries } from '../storage/records.js';
import { settings } from '../storage/settings.js';
import { withDrafts } from '../storage/store.js';
import { myGamesAmong } from './my-games.js';

/** All that follows from the catalogue is worked out again at each change, so a long one changes less often. */
const REST_MS_PER_ENTRY = { idle: 0.1, duringJob: 2 };

/** The latest first. Absent until it has been read. */
export const catalogue = signal<Entry[] | undefined>(undefined, { watched: keepUpToDate });

export const myGames = computed(
  () => catalogue.value && myGamesAmong(catalogue.value, settings.myNames.value),
);

/** The disk could not be read, so the catalogue may lack games, or be out of date. */
export const isInDoubt = signal(false);

/** As they were last read. */
let stored: Entry[] = [];
const changed = new Set<string>();
let isOutdated = true;
let isUpdating = false;
let isWanted = false;
let stopResting: (() => void) | undefined;

async function update(): Promise<void> {
  if (isUpdating) return;
  isUpdating = true;
  while (isOutdated || changed.size > 0) {
    const ids = isOutdated || isInDoubt.peek() ? undefined : new Set(changed);
    isOutdated = false;
    changed.clear();
    const others = ids ? stored.filter(({ id }) => !ids.has(id)) : [];
    catalogue.value = await inTurn(async () => {
      const read = await attempt(() => readStoredEntries(ids && [...ids]));
      if (read) stored = [...others, ...read];
      isInDoubt.value = !read;
      return withDrafts(stored).filter(isBegun);
    });
    await new Promise<void>((resume) => {
      stopResting = resume;
      setTimeout(resume, REST_MS_PER_ENTRY[job.peek() ? 'duringJob' : 'idle'] * others.length);
    });
  }
  isUpdating = false;
}

/** For a change that the person is waiting to see. */
export const hurry = (): void => stopResting?.();

function keepUpToDate(): void {
  if (isWanted) return;
  isWanted = true;
  job.subscribe(hurry);
  onChange((ids) => {
    for (const id of ids) changed.add(id);
    update();
  });
  // A tab that was frozen has missed the news.
  isVisible.subscribe((isSeen) => {
    isOutdated ||= isSeen;
    update();
  });
}
