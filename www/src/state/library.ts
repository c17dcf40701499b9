// The saved games. Each is read again when it is used, since a list may be out of date.

import type { Game } from 'crosier/rules';
import { type PlayedGame, toPgnGame } from '../model/game.js';
import type { StudiedGame } from '../model/study.js';
import { downloadPgn } from '../services/download.js';
import { notify } from '../services/notices.js';
import { type Content, deleteGame, readGame, readGames, type Saved } from '../services/storage.js';
import { go } from '../services/tab.js';
import { chooseNewGame, playing, resumeGame } from './playing.js';
import { resumeStudy, startBlankStudy, studying } from './studying.js';

export function pgnGameOf(content: Content): Game {
  return content.kind === 'played' ? toPgnGame(content) : content.game;
}

export async function listSaved(): Promise<Saved[]> {
  const isBegun = ({ content }: Saved) => content.kind === 'studied' || content.moves.length > 0;
  return (await readGames()).filter(isBegun);
}

export async function openSaved(id: string): Promise<void> {
  const saved = await readGame(id);
  if (!saved) return notify('That game has been deleted.');
  if (saved.content.kind === 'played') {
    if (!playing.value?.saver.holds(saved)) resumeGame(saved as Saved<PlayedGame>);
    go('play');
  } else {
    if (!studying.value?.saver.holds(saved)) resumeStudy(saved as Saved<StudiedGame>);
    go('analyse');
  }
}

/** A game that stayed open would be saved again. */
export async function deleteSaved(id: string): Promise<void> {
  if (playing.value?.saver.id === id) chooseNewGame();
  if (studying.value?.saver.id === id) startBlankStudy();
  await deleteGame(id);
}

export async function exportAll(): Promise<void> {
  downloadPgn(
    'crosier-games',
    (await listSaved()).map(({ content }) => pgnGameOf(content)),
  );
}
