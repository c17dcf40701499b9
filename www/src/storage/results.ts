// The results of the user's rated games. They outlast the games, so deleting a game changes no rating.

import { signal } from '@preact/signals';
import { hear, tellOtherTabs } from '../app/channel.js';
import { isVisible } from '../app/tab.js';
import { attempt, connect, transact } from './database.js';

export interface Result {
  /** The game's `startedAt`, which all its copies share. */
  id: number;
  /** When the game ended. */
  at: number;
  /** The opponent's rating. */
  level: number;
  /** 1 for the user's win, 0.5 for a draw and 0 for a loss. */
  score: number;
}

/** The oldest comes first. It also holds those that could not be written. */
export const results = signal<readonly Result[]>([]);

let stored: Result[] = [];
const unsaved = new Map<number, Result>();

/** Reads the results, and from then on keeps them the same in all tabs. */
export async function startResults(): Promise<void> {
  const read = () => attempt(readResults);
  await read();
  hear('results', read);
  // A tab that was frozen has missed messages.
  let wasVisible = true;
  isVisible.subscribe((isSeen) => {
    if (isSeen && !wasVisible) read();
    wasVisible = isSeen;
  });
}

/** Throws if the disk cannot be read. */
export async function readResults(): Promise<readonly Result[]> {
  stored = await (await connect()).getAll('results');
  return show();
}

/** A game counts once, by the result that was stored first. */
export async function addResults(given: readonly Result[]): Promise<void> {
  const known = new Set(results.peek().map(({ id }) => id));
  for (const result of given) if (!known.has(result.id)) unsaved.set(result.id, result);
  if (unsaved.size === 0) return;
  show();
  const waiting = [...unsaved.values()];
  await attempt(async () => {
    stored = await transact(['results'], async ({ store }) => {
      for (const result of waiting) if (!(await store.get(result.id))) await store.put(result);
      return store.getAll();
    });
    for (const { id } of waiting) unsaved.delete(id);
    show();
    tellOtherTabs('results');
  });
}

function show(): readonly Result[] {
  const byId = new Map([...unsaved.values(), ...stored].map((result) => [result.id, result]));
  results.value = [...byId.values()].sort((a, b) => a.at - b.at);
  return results.peek();
}
