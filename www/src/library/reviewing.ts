// Reviewing the user's games in the background, the newest first, in one tab.

import { computed, effect, signal, untracked } from '@preact/signals';
import { titleOf } from 'crosier/game';
import { Analyst, Study } from '../analysis/index.js';
import { backgroundEngine } from '../app/engines.js';
import { DownloadError } from '../app/lazy-engine.js';
import { leadInOneTab } from '../app/leader-election.js';
import { report } from '../app/notices.js';
import { toPgnGame } from '../storage/played-game.js';
import { reviewIdOf, type Saved } from '../storage/saved.js';
import { settings } from '../storage/settings.js';
import { readGame, saveReview } from '../storage/store.js';
import { type StudiedGame, unreviewedGame } from '../storage/studied-game.js';
import { myGames } from './catalogue.js';
import type { MyGame } from './my-games.js';

export const unreviewed = computed(
  () => myGames.value?.filter(({ needsReview }) => needsReview) ?? [],
);

/** The review that runs in this tab, if one does. */
export const underReview = signal<{ game: MyGame; analyst: Analyst }>();
/** The milliseconds that each of the latest reviews took. */
export const reviewTimes = signal<number[]>([]);
const TIMES_KEPT = 20;

/** Runs the background reviews whenever the setting is on. */
export function reviewInBackground(): void {
  effect(() => (settings.isReviewing.value ? untracked(lead) : undefined));
}

function lead(): () => void {
  const onFailure = report('Reviewing has paused');
  return leadInOneTab('crosier-reviewing', (signal) =>
    reviewAll(signal).catch((error) => {
      settings.isReviewing.value = false;
      onFailure(error);
    }),
  );
}

/** Goes on until the signal aborts, since more games may come. */
async function reviewAll(signal: AbortSignal): Promise<void> {
  // Each revision is tried once: the catalogue learns of a review late, and a failure must not hold
  // up the rest.
  let tried = new Set<number>();
  const next = () => {
    const revisions = unreviewed.value.map(({ revision }) => revision);
    // A game that has left the list comes back if its review is deleted.
    tried = new Set(revisions.filter((revision) => tried.has(revision)));
    return unreviewed.value.find(({ revision }) => !tried.has(revision));
  };
  for (;;) {
    const game = await until(next, signal);
    if (!game) return;
    tried.add(game.revision);
    const saved = await readGame(game.id);
    if (saved?.revision !== game.revision || signal.aborted) continue;
    const content = await review(game, saved, signal);
    if (!content) continue;
    const id = saved.content.kind === 'played' ? reviewIdOf(saved.id) : saved.id;
    await saveReview({ id, savedAt: saved.savedAt, content }, saved);
  }
}

async function review(
  game: MyGame,
  { content }: Saved,
  signal: AbortSignal,
): Promise<StudiedGame | undefined> {
  const study = new Study(
    content.kind === 'studied' ? content : unreviewedGame(toPgnGame(content), content.side),
  );
  const analyst = new Analyst(study, backgroundEngine);
  const started = performance.now();
  const cancel = () => analyst.cancelReview();
  signal.addEventListener('abort', cancel);
  underReview.value = { game, analyst };
  try {
    await analyst.review(study.playedLine);
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    report(`“${titleOf(game.tags)}” cannot be reviewed`, 'reviewing')(error);
    return;
  } finally {
    signal.removeEventListener('abort', cancel);
    if (underReview.value?.analyst === analyst) underReview.value = undefined;
  }
  if (signal.aborted || !study.review.value) return;
  reviewTimes.value = [...reviewTimes.value, performance.now() - started].slice(-TIMES_KEPT);
  return study.stored;
}

/** Waits until `find`, which reads signals, returns something. Gives undefined once `signal` aborts. */
async function until<Found>(
  find: () => Found | undefined,
  signal: AbortSignal,
): Promise<Found | undefined> {
  if (signal.aborted) return;
  let stop = () => {};
  let abort = () => {};
  const found = await new Promise<Found | undefined>((resolve) => {
    abort = () => resolve(undefined);
    signal.addEventListener('abort', abort);
    stop = effect(() => {
      const value = find();
      if (value) resolve(value);
    });
  });
  stop();
  signal.removeEventListener('abort', abort);
  return found;
}
