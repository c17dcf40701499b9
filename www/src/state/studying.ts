// The game that this tab is analysing, and the engine's work on it.

import { effect, signal, untracked } from '@preact/signals';
import type { Game } from 'crosier/rules';
import { Analyst } from '../model/analyst.js';
import { type Side, START_FEN } from '../model/fen.js';
import { type PlayedGame, toPgnGame } from '../model/game.js';
import { gameFrom } from '../model/reading.js';
import { Retry, retriable } from '../model/retry.js';
import type { Shared } from '../model/sharing.js';
import { type StudiedGame, Study } from '../model/study.js';
import { studyEngine } from '../services/engines.js';
import { report } from '../services/notices.js';
import { Saver } from '../services/saver.js';
import { settings } from '../services/settings.js';
import { readGame, type Saved } from '../services/storage.js';
import { go, isVisible, remember, view } from '../services/tab.js';

interface Studying {
  study: Study;
  analyst: Analyst;
  saver: Saver;
  close(): void;
}

export const studying = signal<Studying>();
export const retrying = signal<Retry>();

export function startBlankStudy(): void {
  const game = gameFrom({ fen: START_FEN, chess960: false });
  open({ kind: 'studied', game, bottom: 'white', review: null }, new Saver('studied'));
}

export function studyGame(game: Game, bottom: Side = 'white', id?: string): Study {
  return studyNew({ kind: 'studied', game, bottom, review: null }, id);
}

export function studyShared({ content, place }: Shared): void {
  studyNew(content).place = place;
}

function studyNew(content: StudiedGame, id?: string): Study {
  const saver = new Saver('studied', { id });
  saver.save(content);
  go('analyse');
  return open(content, saver);
}

export function resumeStudy(saved: Saved<StudiedGame>): Study {
  return open(saved.content, new Saver('studied', saved));
}

/** Reviews a finished game, or returns to the review that it has. */
export async function reviewPlayed(id: string, game: PlayedGame): Promise<void> {
  const studyId = `${id}-review`;
  const saved = (await readGame(studyId)) as Saved<StudiedGame> | undefined;
  const study = saved ? resumeStudy(saved) : studyGame(toPgnGame(game), game.side, studyId);
  go('analyse');
  if (!study.review.value && game.moves.length > 0) startReview();
}

export function startReview(): void {
  studying.value?.analyst.review().catch(report('The game cannot be reviewed'));
}

export function startRetry({ slips, chess960 }: Study, side: Side): void {
  retrying.value = new Retry(retriable(slips.value, side), chess960, studyEngine);
}

function open(content: StudiedGame, saver: Saver): Study {
  studying.peek()?.close();
  const study = new Study(content);
  const analyst = new Analyst(study, studyEngine);
  const stopSaving = effect(() => {
    if (study.edits.value > 0) untracked(() => saver.save(study.stored));
  });
  const close = () => {
    stopSaving();
    analyst.cancelReview();
  };
  retrying.value = undefined;
  studying.value = { study, analyst, saver, close };
  return study;
}

effect(() => {
  const study = studying.value?.study;
  study?.edits.value;
  if (study) remember('place', `${study.place}`);
});

// The engine works only on what someone is looking at.
effect(() => {
  const isWatched = view.value === 'analyse' && isVisible.value && !retrying.value;
  if (!studying.value || !isWatched || !settings.isAnalysing.value) return;
  const { analyst, study } = studying.value;
  if (analyst.reviewProgress.value !== undefined) return;
  const [lines, stopper] = [settings.lines.value, new AbortController()];
  study.cursor.value;
  untracked(() => analyst.watch(lines, stopper.signal)).catch(report('The engine failed'));
  return () => stopper.abort();
});
