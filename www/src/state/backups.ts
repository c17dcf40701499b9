// Exporting all that is stored, and restoring it.

import { type Backup, partsOf, readPart, writePart } from '../model/backup.js';
import { isBegun } from '../model/entry.js';
import { rules } from '../model/rules.js';
import { pgnGameOf } from '../model/saved.js';
import { counted } from '../model/words.js';
import { readCards, writeCards } from '../services/cards.js';
import { downloadPgnText } from '../services/download.js';
import { notify, report } from '../services/notices.js';
import { mergeRecords } from '../services/records.js';
import { readSettings, writeSettings } from '../services/settings.js';
import { addGames, readEntries, readGames } from '../services/store.js';
import { runJob } from './job.js';

export const hasSavedGames = async (): Promise<boolean> => (await readEntries()).some(isBegun);

/** A PGN for any program, which is also a backup. */
export async function exportAll(): Promise<void> {
  const ids = (await readEntries()).filter(isBegun).map(({ id }) => id);
  await runJob('Exporting', ids.length, async ({ done, stopper }) => {
    // A browser can keep blobs on its disk, and strings it cannot.
    const [pgn, backup] = [[] as Blob[], [] as Blob[]];
    for (const part of partsOf(ids)) {
      if (stopper.signal.aborted) return;
      const games = await readGames(part);
      pgn.push(new Blob(games.map(({ content }) => rules.writePgn(pgnGameOf(content)))));
      backup.push(new Blob([await writePart({ games })]));
      done.value += part.length;
    }
    const cards = (await readCards()).filter(({ puzzle }) => puzzle);
    const last = await writePart({ games: [], settings: readSettings(), cards });
    downloadPgnText('crosier-games', [...pgn, ...backup, last]);
  });
}

/** Adds what is missing, and takes nothing away, so it can be stopped and begun again. Returns whether it ended. */
export async function restoreBackup(backup: Backup): Promise<boolean> {
  const onFailure = report('The backup cannot be restored', 'backup');
  const isRestored = await runJob('Restoring', backup.length, async ({ done, stopper }) => {
    let added = 0;
    for (const packed of backup) {
      if (stopper.signal.aborted) return false;
      const { games, cards, settings } = await readPart(packed);
      added += (await addGames(() => mergeRecords(games))).length;
      if (cards) await writeCards(cards);
      if (settings) writeSettings(settings);
      done.value++;
    }
    const text =
      added === 0
        ? 'Restored the settings. All the games of this backup were here already.'
        : `Restored ${counted(added, 'game')}, and the settings.`;
    notify({ topic: 'backup', text, isNews: true });
    return true;
  }).catch(onFailure);
  return isRestored === true;
}
