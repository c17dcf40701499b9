// The saved games: listing, opening and deleting them, and their backup.

import { signal } from '@preact/signals';
import { type Backup, writeBackup } from '../model/backup.js';
import type { PlayedGame } from '../model/game.js';
import { isBegun, pgnGameOf, reviewIdOf, type Saved } from '../model/saved.js';
import type { StudiedGame } from '../model/study.js';
import { titleOf } from '../model/words.js';
import { downloadPgn } from '../services/download.js';
import { notify, report } from '../services/notices.js';
import { onChange } from '../services/records.js';
import { Saver } from '../services/saver.js';
import { readSettings, writeSettings } from '../services/settings.js';
import { addGames, deleteGames, latestFirst, readGame, readGames } from '../services/store.js';
import { go, isVisible } from '../services/tab.js';
import { chooseNewGame, playing, resumeGame } from './playing.js';
import { resumeStudy, startBlankStudy, studying } from './studying.js';

/** The latest first. Absent unless it is being watched, and has been read. */
export const savedGames = signal<Saved[]>();

export const listSaved = async (): Promise<Saved[]> => (await readGames()).filter(isBegun);

/** Keeps `savedGames` up to date, whichever tab changes them. Returns the way to stop. */
export function watchSaved(): () => void {
  let isWatching = true;
  const stopLooking = isVisible.subscribe(async () => {
    const games = await listSaved();
    if (isWatching) savedGames.value = games;
  });
  const stopHearing = onChange(async (ids) => {
    const changed = (await readExisting(ids)).filter(isBegun);
    const isChanged = new Set(ids);
    const others = savedGames.value?.filter(({ id }) => !isChanged.has(id));
    if (others) savedGames.value = latestFirst([...others, ...changed]);
  });
  return () => {
    [isWatching, savedGames.value] = [false, undefined];
    stopLooking();
    stopHearing();
  };
}

export async function openSaved(id: string): Promise<void> {
  const saved = await readGame(id);
  if (saved?.content.kind === 'studied') resumeStudy(saved as Saved<StudiedGame>);
  if (saved?.content.kind !== 'played') return;
  if (playing.value?.saver.id.value !== id) await resumeGame(saved as Saved<PlayedGame>);
  go('play');
}

/** Deletes a game and its review, and offers to undo that. */
export async function deleteSaved({ id, content }: Saved): Promise<void> {
  const [topic, title] = [`deleting ${id}`, `“${titleOf(pgnGameOf(content).tags)}”`];
  const onFailure = report(`${title} cannot be deleted`, topic);
  const games = await readExisting([id, reviewIdOf(id)]);
  const ids = games.map((game) => game.id);
  const close = () => {
    if (ids.includes(playing.value?.saver.id.value ?? '')) chooseNewGame();
    if (ids.includes(studying.value?.saver.id.value ?? '')) startBlankStudy();
  };
  const undo = () => {
    for (const game of games) new Saver(game.id).save(() => game.content, game.savedAt);
  };
  const text = `Deleted ${title}${games.length > 1 ? ' and its review' : ''}.`;
  const notice = { topic, text, isNews: true, action: { label: 'Undo', run: undo } };
  if (games.length > 0) await deleteGames(ids, close).then(() => notify(notice), onFailure);
}

/** A PGN for any program, which is also a backup. */
export async function exportAll(): Promise<void> {
  const games = await listSaved();
  const backup = await writeBackup({ games, settings: readSettings() });
  downloadPgn(
    'crosier-games',
    games.map(({ content }) => pgnGameOf(content)),
    backup,
  );
}

/** Adds what is missing, and takes nothing away. Returns whether it could. */
export async function restoreBackup({ games, settings }: Backup): Promise<boolean> {
  const added = await addGames(games).catch(report('The backup cannot be restored', 'backup'));
  if (!added) return false;
  writeSettings(settings);
  const text =
    added.length === 0
      ? 'Restored the settings. All the games of this backup were here already.'
      : `Restored ${added.length} game${added.length === 1 ? '' : 's'}, and the settings.`;
  notify({ topic: 'backup', text, isNews: true });
  return true;
}

async function readExisting(ids: string[]): Promise<Saved[]> {
  return (await Promise.all(ids.map(readGame))).filter((saved) => saved !== undefined);
}
