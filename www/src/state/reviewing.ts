// Reviewing the person's games in the background, the newest first, in one tab.

import { computed, effect, signal, untracked } from '@preact/signals';
import { betterLine, titleOf } from '#internal';
import { Analyst } from '../model/analyst.js';
import { toPgnGame } from '../model/game.js';
import { ERROR_NAGS, type JudgedMove } from '../model/marks.js';
import type { MyGame } from '../model/mine.js';
import { reviewIdOf, type Saved } from '../model/saved.js';
import { DownloadError } from '../model/source.js';
import { type StudiedGame, Study } from '../model/study.js';
import { backgroundEngine } from '../services/engines.js';
import { inOneTab } from '../services/lead.js';
import { report } from '../services/notices.js';
import { settings } from '../services/settings.js';
import { readGame, saveReview } from '../services/store.js';
import { myGames } from './catalogue.js';

export const unreviewed = computed(
  () => myGames.value?.filter(({ needsReview }) => needsReview) ?? [],
);

/** The review that runs in this tab, if one does. */
export const underReview = signal<{ game: MyGame; analyst: Analyst }>();
/** How long each of the latest took. */
export const reviewTimes = signal<number[]>([]);
const TIMES_KEPT = 20;

effect(() => {
  if (!settings.isReviewing.value) return;
  const onFailure = untracked(() => report('Reviewing has paused'));
  return untracked(() =>
    inOneTab('crosier-reviewing', (signal) =>
      reviewAll(signal).catch((error) => {
        settings.isReviewing.value = false;
        onFailure(error);
      }),
    ),
  );
});

/** Goes on until the signal aborts, since more games may come. */
async function reviewAll(signal: AbortSignal): Promise<void> {
  // The catalogue hears late of a review, and a game that cannot be reviewed must not hold up the rest.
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
    content.kind === 'studied'
      ? content
      : { kind: 'studied', game: toPgnGame(content), bottom: content.side, review: null },
  );
  const [analyst, started] = [new Analyst(study, backgroundEngine), performance.now()];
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
  const { review, ...rest } = study.stored;
  if (signal.aborted || !review) return;
  reviewTimes.value = [...reviewTimes.value, performance.now() - started].slice(-TIMES_KEPT);
  return { ...rest, review: { ...review, moves: review.moves.map(trimmed) } };
}

/** The site shows the better lines of errors alone, and the rest would double what is stored. */
function trimmed(move: JudgedMove): JudgedMove {
  const plies = move.judgement in ERROR_NAGS ? betterLine(move).length : 1;
  const {
    san,
    score,
    judgement,
    explanation,
    own,
    best: { pv, pvSan },
  } = move;
  const best = { score: move.best.score, pv: pv.slice(0, plies), pvSan: pvSan.slice(0, plies) };
  return { san, score, judgement, best, ...(explanation && { explanation }), ...(own && { own }) };
}

/** Waits until `find`, which reads signals, finds something. Absent once the signal aborts. */
async function until<Found>(
  find: () => Found | undefined,
  signal: AbortSignal,
): Promise<Found | undefined> {
  if (signal.aborted) return;
  let [stop, abort] = [() => {}, () => {}];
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
