// The game that this tab is analysing, and the engine's work on it.

import { batch, effect, signal, untracked } from '@preact/signals';
import { START_FEN } from 'crosier/game';
import type { Game, Side } from 'crosier/rules';
import { studyEngine } from '../app/engines.js';
import { notify, report } from '../app/notices.js';
import { gameFrom } from '../app/reading.js';
import { go, isVisible, recall, remember, view } from '../app/tab.js';
import { attempt } from '../storage/database.js';
import { type PlayedGame, toPgnGame } from '../storage/played-game.js';
import { reviewIdOf, type Saved } from '../storage/saved.js';
import { Saver } from '../storage/saver.js';
import { settings } from '../storage/settings.js';
import { readDuplicates, readGame } from '../storage/store.js';
import { type StudiedGame, unreviewedGame } from '../storage/studied-game.js';
import { findRecordId, fingerprint, isCopyOf } from '../storage/versions.js';
import { Analyst } from './analyst.js';
import { openLesson } from './lesson.js';
import { Study } from './study.js';

interface Studying {
  study: Study;
  analyst: Analyst;
  saver: Saver<StudiedGame>;
  close(): void;
}

export const studying = signal<Studying>();

export function startBlankStudy(): void {
  open(unreviewedGame(gameFrom({ fen: START_FEN, chess960: false }), 'white'), new Saver());
}

export async function studyGame(game: Game, bottom?: Side): Promise<void> {
  const study = await openCopy(unreviewedGame(game, bottom ?? 'white'));
  study.cursor.value = study.root;
  if (bottom) study.bottom.value = bottom;
}

/** Throws, with the cause, if the link is damaged. */
export async function studyLink(fragment: string): Promise<void> {
  const { content, place, isLesson } = await (await import('./link.js')).readLink(fragment);
  if (isLesson) return openLesson(content);
  const shared = Object.assign(new Study(content), { place });
  const study = await openCopy(content);
  study.bottom.value = content.bottom;
  study.goToMoveOf(shared);
}

export function resumeStudy(saved: Saved<StudiedGame>): Study {
  const current = studying.value;
  go('analyse');
  if (current?.saver.id.value === saved.id) return current.study;
  return open(saved.content, Saver.of(saved));
}

/** Reviews a finished game, or returns to the review that it has. */
export async function reviewPlayed(playedId: string, game: PlayedGame): Promise<void> {
  const id = reviewIdOf(playedId);
  const saved = await readStudied(id);
  const study = saved ? resumeStudy(saved) : begin(id, unreviewedGame(toPgnGame(game), game.side));
  if (!study.review.value && game.moves.length > 0) startReview();
}

/** Opens a game and reviews it, unless the user's copy of it has a review. */
export async function reviewGame(game: Game, bottom: Side): Promise<void> {
  await studyGame(game, bottom);
  if (!studying.value?.study.review.value) startReview();
}

export function startReview(): void {
  studying.value?.analyst.review().catch(report('The game cannot be reviewed'));
}

/** Restores the game that this tab had open before a reload, at the same move. */
export async function restoreStudying(): Promise<void> {
  const tabState = recall<{ id: string; place: number[] }>('studying');
  const saved = tabState && (await readStudied(tabState.id));
  if (tabState && saved) open(saved.content, Saver.of(saved)).place = tabState.place;
  else startBlankStudy();
  effect(analyseShown);
  effect(() => {
    const { study, saver } = studying.value ?? {};
    study?.edits.value;
    remember('studying', { id: saver?.id.value, place: study?.place });
  });
}

/** If storage cannot be read, the game starts anew, and is merged with its record later. */
async function readStudied(id: string): Promise<Saved<StudiedGame> | undefined> {
  return (await attempt(() => readGame(id))) as Saved<StudiedGame> | undefined;
}

/** Opens the user's saved copy of a game, or saves one if there is none. */
async function openCopy(content: StudiedGame): Promise<Study> {
  const { id, copy } = await findRecordId(fingerprint(content), content, readStudied);
  const duplicates = copy ? [] : await attempt(() => readDuplicates(content.game));
  const own = copy ?? duplicates?.find((saved) => isCopyOf(saved.content, content));
  return own ? resumeStudy(own as Saved<StudiedGame>) : begin(id, content);
}

function begin(id: string, content: StudiedGame): Study {
  const saver = new Saver<StudiedGame>(id);
  saver.save(() => content);
  go('analyse');
  return open(content, saver);
}

function open(content: StudiedGame, saver: Saver<StudiedGame>): Study {
  studying.peek()?.close();
  const study = new Study(content);
  const analyst = new Analyst(study, studyEngine);
  const stored = () => study.stored;
  const stopSaving = study.edits.subscribe((count) => count > 0 && saver.save(stored));
  const stopSavingKeys = study.keystrokes.subscribe((count) => count > 0 && saver.saveSoon(stored));
  const stopFollowing = saver.follow({
    onChange: (changed) => catchUp(opened, changed),
    onDelete() {
      startBlankStudy();
      notify({ topic: 'gone', text: 'Your analysis was deleted in another tab.', isNews: true });
    },
  });
  const close = () => {
    stopSaving();
    stopSavingKeys();
    stopFollowing();
    analyst.cancelReview();
  };
  const opened = { study, analyst, saver, close };
  studying.value = opened;
  return study;
}

/** Shows another tab's change. This tab keeps its current move, its orientation and any running review. */
function catchUp({ study, analyst, saver }: Studying, changed: StudiedGame): void {
  const content = { ...changed, bottom: study.bottom.value };
  if (JSON.stringify(content) === JSON.stringify(study.stored)) return;
  const wasReviewing = analyst.reviewProgress.value !== undefined;
  batch(() => {
    open(content, saver).goToMoveOf(study);
    if (wasReviewing) startReview();
  });
}

/** Analyses the position only while someone is looking at it. Returns a function that stops it. */
function analyseShown(): (() => void) | undefined {
  const isWatched = view.value === 'analyse' && isVisible.value;
  if (!studying.value || !isWatched || !settings.isAnalysing.value) return;
  const { analyst } = studying.value;
  if (analyst.reviewProgress.value !== undefined) return;
  const lines = settings.lines.value;
  const stopper = new AbortController();
  analyst.shown.value;
  untracked(() => analyst.watch(lines, stopper.signal)).catch(report('The engine failed'));
  return () => stopper.abort();
}
