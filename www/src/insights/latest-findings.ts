// The findings of the user's latest games, read as they are wanted and as their reviews arrive.

import { computed, effect, signal, untracked } from '@preact/signals';
import { inBatches } from '../app/batches.js';
import { report } from '../app/notices.js';
import { type MyGame, myGames } from '../library/index.js';
import { settings } from '../storage/settings.js';
import { readGames } from '../storage/store.js';
import { type Findings, findingsOf } from './findings.js';

const READ_AT_ONCE = 10;

export interface Reviewed extends Findings {
  game: MyGame;
}

export const latestGames = computed(() =>
  myGames.value?.slice(0, settings.latestGames.value ?? Infinity),
);

/** The reviewed games, the newest first. It is undefined until they have been read. */
export const reviewed = signal<Reviewed[]>();
/** The progress of reading many reviews, from 0 to 1. */
export const findingsProgress = signal<number>();

/** Each game's findings, by its revision and the user's side. */
const cache = new Map<string, Findings>();
const keyOf = ({ revision, side }: MyGame) => `${revision} ${side}`;

/** Keeps `reviewed` up to date. Returns a function that stops it. */
export function watchFindings(): () => void {
  return effect(() => {
    const games = latestGames.value?.filter(({ accuracy }) => accuracy);
    const stopper = new AbortController();
    if (games)
      untracked(() => load(games, stopper.signal).catch(report('Your reviews cannot be read')));
    return () => stopper.abort();
  });
}

async function load(games: MyGame[], signal: AbortSignal): Promise<void> {
  const batches = inBatches(
    games.filter((game) => !cache.has(keyOf(game))),
    READ_AT_ONCE,
  );
  for (const [index, batch] of batches.entries()) {
    if (batches.length > 1) findingsProgress.value = index / batches.length;
    for (const { id, content } of await readGames(batch.map((game) => game.id))) {
      const game = batch.find((each) => each.id === id) as MyGame;
      if (content.kind === 'studied') cache.set(keyOf(game), findingsOf(id, content, game.side));
    }
    if (signal.aborted) return;
  }
  findingsProgress.value = undefined;
  reviewed.value = games.flatMap((game) => {
    const findings = cache.get(keyOf(game));
    return findings ? { ...findings, game } : [];
  });
}
