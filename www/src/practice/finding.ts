// Filling the day's room for new puzzles, from the user's errors or from the levels' games.

import { computed, effect, signal, untracked } from '@preact/signals';
import { studyEngine } from '../app/engines.js';
import { report } from '../app/notices.js';
import { isVisible } from '../app/tab.js';
import { readCards, writeCards } from '../storage/cards.js';
import { errors, puzzleRating, stored } from './deck.js';
import { choosePuzzle } from './puzzle-selection.js';
import { tacticsOfGame } from './tactics.js';
import { candidate, day, motif, now, wantsTactics } from './today.js';

const isSearching = signal(false);
/** Whether the search for puzzles has failed. It is not tried again until the next visit. */
export const isStuck = signal(false);

const hasWork = computed(
  () => !!day.value?.room && (wantsTactics.value || !!candidate.value) && !isStuck.value,
);

export const isFinding = computed(() => !day.value || !errors.value || hasWork.value);

export async function refresh(): Promise<void> {
  stored.value = await readCards();
  now.value = Date.now();
}

/** Finds puzzles while the day has room for them. Returns a function that stops it. */
export function findPuzzles(): () => void {
  isStuck.value = false;
  // The engine is the one that analysis uses, so a search must not outlast the view.
  const stopper = new AbortController();
  const stopLooking = effect(() => {
    const isUnseen = wantsTactics.value && !isVisible.value;
    if (hasWork.value && !isSearching.value && !isUnseen) untracked(() => search(stopper.signal));
  });
  return () => {
    stopLooking();
    stopper.abort();
  };
}

async function search(signal: AbortSignal): Promise<void> {
  isSearching.value = true;
  try {
    const { id, error } = candidate.value ?? {};
    if (id && error)
      await writeCards([{ id, puzzle: await choosePuzzle(error, studyEngine, signal) }]);
    else await playGame(signal);
    await refresh();
  } catch (cause) {
    isStuck.value = !signal.aborted;
    if (isStuck.value) report('No puzzles can be made')(cause);
  }
  isSearching.value = false;
}

/** A game gives one puzzle at most, since its next would look much the same. */
async function playGame(signal: AbortSignal): Promise<void> {
  const elo = puzzleRating.value;
  const seed = Math.floor(Math.random() * 2 ** 31);
  const wanted = motif.value;
  const isWanted = (motifs: string[]) => !wanted || motifs.includes(wanted);
  for await (const card of tacticsOfGame(studyEngine, { elo, seed, isWanted, signal }))
    return writeCards([card]);
}
