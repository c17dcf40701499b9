// Finding a backup in what is opened, and restoring it.

import { runJob } from '../app/job.js';
import { notify, report } from '../app/notices.js';
import { counted } from '../app/words.js';
import { readBackup } from '../storage/backup.js';
import type { Backup } from '../storage/backup-part.js';
import { restoreBots } from '../storage/bots.js';
import { writeCards } from '../storage/cards.js';
import { attempt } from '../storage/database.js';
import { isBegun } from '../storage/entry.js';
import { readPgnBackup } from '../storage/pgn-backup.js';
import { mergeRecords } from '../storage/records.js';
import { restoreRepertoires } from '../storage/repertoires.js';
import { addResults } from '../storage/results.js';
import { validSettings } from '../storage/schemas.js';
import { writeSettings } from '../storage/settings.js';
import { addGames, readEntries } from '../storage/store.js';
import { importListed } from './importing.js';
import { closeFile, openFile, readingProgress } from './open-files.js';

/** Returns a file's backup, if it has one, and throws if that is damaged. `isListed` means it was read as PGN. */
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

/** Restores at once if there are no saved games. Otherwise the user is asked, as it may be someone else's backup. */
export async function restoreIfEmpty(): Promise<void> {
  const entries = await attempt(readEntries);
  if (entries && !entries.some(isBegun)) await restoreOpenFile();
}

/** Restores the open file's backups, and imports any other games that came with them. */
export async function restoreOpenFile(): Promise<void> {
  const file = openFile.value;
  if (!file || !(await restoreBackups(file.backups))) return;
  const rest = { ...file, games: file.others, backups: [] };
  if (openFile.value === file) openFile.value = rest;
  if (rest.games.length > 0) await importListed(rest, rest.games);
  else if (openFile.value === rest) closeFile();
}

/** Only adds what is missing, so it can be stopped and run again. Returns whether it finished. */
export async function restoreBackups(backups: Backup[]): Promise<boolean> {
  const onFailure = report('The backup cannot be restored', 'backup');
  const total = backups.reduce((sum, { gameCount }) => sum + gameCount, 0);
  const isRestored = await runJob('Restoring', total, async ({ done, stopper }) => {
    const added = { game: 0, bot: 0, repertoire: 0 };
    let hasSettings = false;
    for (const backup of backups) {
      const reviewIds = new Map<string, string>();
      for await (const {
        games,
        cards,
        bots,
        results,
        repertoires = [],
        settings,
      } of backup.parts()) {
        if (stopper.signal.aborted) return false;
        added.game += (await addGames(() => mergeRecords(games, reviewIds))).length;
        if (cards) await writeCards(cards);
        if (bots?.length) added.bot += await restoreBots(bots);
        if (results) await addResults(results);
        added.repertoire += await restoreRepertoires(repertoires);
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

function describe(added: Record<string, number>, hasSettings: boolean): string {
  const counts = Object.entries(added).flatMap(([noun, count]) =>
    count > 0 ? counted(count, noun) : [],
  );
  if (counts.length > 0)
    return `Restored ${counts.join(' and ')}${hasSettings ? ', and the settings' : ''}.`;
  return `${hasSettings ? 'Restored the settings. ' : ''}All the games of this backup were here already.`;
}
