// Comparing the user's games with players of their rating, the newest first, while Insights is open.

import { computed, effect, signal, untracked } from '@preact/signals';
import { Study } from '../analysis/index.js';
import { studyEngine } from '../app/engines.js';
import { report } from '../app/notices.js';
import { isVisible } from '../app/tab.js';
import type { Comparison } from '../storage/comparison.js';
import { attempt, connect } from '../storage/database.js';
import { readGame } from '../storage/store.js';
import { type Reviewed, reviewed } from './latest-findings.js';
import { expectedIn } from './peers.js';
import { LEAST } from './statistics.js';

/** More games would take long, and change little. */
const MOST_GAMES = 200;

/** The comparisons, by their games' ids. It is undefined until they have been read. */
const comparisons = signal<ReadonlyMap<string, Comparison>>();
const isBusy = signal(false);
const hasFailed = signal(false);

/** The reviewed games, each with what is expected in it if that is known. */
export const compared = computed(() =>
  reviewed.value?.map((findings) => {
    const comparison = comparisons.value?.get(findings.game.id);
    const expected = comparison?.basis === findings.basis ? comparison.expected : undefined;
    return { ...findings, expected };
  }),
);

/** The games that are still to be compared. An old review waits to be renewed, as its reasons differ. */
export const uncompared = computed(() => {
  const games = compared.value?.filter(({ game }) => !game.needsReview) ?? [];
  if (games.length < LEAST.reviewed || !comparisons.value || hasFailed.value) return [];
  return games.slice(0, MOST_GAMES).filter(({ expected }) => !expected);
});

/** Returns a function that stops it. The engine is the one that analysis uses, so it must not outlast the view. */
export function compareWithPeers(): () => void {
  const stopper = new AbortController();
  hasFailed.value = false;
  if (!comparisons.peek()) read();
  const stop = effect(() => {
    const [next] = uncompared.value;
    if (next && isVisible.value && !isBusy.value) untracked(() => compare(next, stopper.signal));
  });
  return () => {
    stop();
    stopper.abort();
  };
}

async function read(): Promise<void> {
  const stored = await attempt(async () => (await connect()).getAll('comparisons'));
  comparisons.value = new Map(stored?.map((each) => [each.id, each]));
}

async function compare(
  { game: { id, side }, basis }: Reviewed,
  signal: AbortSignal,
): Promise<void> {
  isBusy.value = true;
  try {
    const content = (await readGame(id))?.content;
    // A game that has just been deleted leaves the list soon, and is not asked for again until then.
    const study = content?.kind === 'studied' ? new Study(content) : undefined;
    const expected = study
      ? await studyEngine.use((engine) => expectedIn(study, side, engine, signal))
      : {};
    const comparison = { id, basis, expected };
    comparisons.value = new Map(comparisons.value).set(id, comparison);
    if (study) await attempt(async () => (await connect()).put('comparisons', comparison));
  } catch (cause) {
    if (!signal.aborted) {
      hasFailed.value = true;
      report('Your games cannot be compared with other players')(cause);
    }
  }
  isBusy.value = false;
}
