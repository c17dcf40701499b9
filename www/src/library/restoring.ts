// Finding a backup in what is opened, and restoring it.

import { runJob } from '../app/job.js';
import { notify, report } from '../app/notices.js';
import { counted } from '../app/words.js';
import { readBackup } from '../storage/backup.js';
import type { Backup } from '../storage/backup-part.js';
import { writeCards } from '../storage/cards.js';
import { attempt } from '../storage/database.js';
import { isBegun } from '../storage/entry.js';
import { readPgnBackup } from '../storage/pgn-backup.js';
import { mergeRecords } from '../storage/records.js';
import { validSettings } from '../storage/schemas.js';
import { writeSettings } from '../storage/settings.js';
import { addGames, readEntries } from '../storage/store.js';
import { importListed } from './importing.js';
import { closeFile, openFile, readingProgress } from './open-files.js';

/** `isListed` says that the file has been read as PGN. Throws if its backup is not whole. */
export async function findBackup(file: Blob, isListed: boolean): Promise<Backup | undefined> {
  // A backup may be too large to be listed, and still be restored.
  const isPgn = isListed || (await file.slice(0, 7).text()) === '[Event ';
  const onProgress = (share: number) => {
    readingProgress.value = share;
  };
  try {
    const backup = await readBackup(file, onProgress);
    return backup ?? (isPgn ? await readPgnBackup(file, onProgress) : undefined);
  } finally {
    readingProgress.value = undefined;
  }
}

/** Among games of the person's own, it may be someone else's backup, so there the list asks. */
export async function restoreIfEmpty(): Promise<void> {
  const entries = await attempt(readEntries);
  if (entries && !entries.some(isBegun)) await restoreOpenFile();
}

/** The games that came with the backups are imported. */
export async function restoreOpenFile(): Promise<void> {
  const file = openFile.value;
  if (!file || !(await restoreBackups(file.backups))) return;
  const rest = { ...file, games: file.others, backups: [] };
  if (openFile.value === file) openFile.value = rest;
  if (rest.games.length > 0) await importListed(rest, rest.games);
  else if (openFile.value === rest) closeFile();
}

/** Adds what is missing, and takes nothing away, so it can be stopped and begun again. Returns whether it ended. */
export async function restoreBackups(backups: Backup[]): Promise<boolean> {
  const onFailure = report('The backup cannot be restored', 'backup');
  const total = backups.reduce((sum, { gameCount }) => sum + gameCount, 0);
  const isRestored = await runJob('Restoring', total, async ({ done, stopper }) => {
    let [added, hasSettings] = [0, false];
    for (const backup of backups) {
      const reviewIds = new Map<string, string>();
      for await (const { games, cards, settings } of backup.parts()) {
        if (stopper.signal.aborted) return false;
        added += (await addGames(() => mergeRecords(games, reviewIds))).length;
        if (cards) await writeCards(cards);
        if (settings) writeSettings(validSettings(settings));
        hasSettings ||= settings !== undefined;
        done.value += games.length;
      }
    }
    notify({ topic: 'backup', text: describe(added, hasSettings), isNews: true });
    return true;
  }).catch(onFailure);
  return isRestored === true;
}

function describe(added: number, hasSettings: boolean): string {
  if (added > 0)
    return `Restored ${counted(added, 'game')}${hasSettings ? ', and the settings' : ''}.`;
  return `${hasSettings ? 'Restored the settings. ' : ''}All the games of this backup were here already.`;
}
