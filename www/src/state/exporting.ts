// Writing all saved games to a file: a PGN to share, or a backup.

import { messageOf } from '#internal';
import { BACKUP_EXTENSION, writeBackup } from '../model/backup.js';
import { GAMES_PER_PART, type Part } from '../model/backup-part.js';
import { inBatches } from '../model/batches.js';
import { entryOf, isBegun } from '../model/entry.js';
import { rules } from '../model/rules.js';
import { pgnGameOf } from '../model/saved.js';
import { counted } from '../model/words.js';
import { readAllCards } from '../services/cards.js';
import { download, downloadPgn, downloadPgnText } from '../services/download.js';
import { dismiss, notify, report } from '../services/notices.js';
import { readSettings } from '../services/settings.js';
import { readEntries, readGames, unsavedGames } from '../services/store.js';
import { type Job, job, runJob } from './job.js';

const TOPIC = 'export';

/** A PGN for any program, which holds the games and nothing else. */
export async function exportAll(): Promise<void> {
  dismiss(TOPIC);
  const ids = await readIds().catch(exportUnsaved);
  if (!ids) return;
  await runJob('Exporting', ids.length, async (running) => {
    // A browser can keep blobs on its disk, and strings it cannot.
    const pgn: Blob[] = [];
    for await (const { games } of gameParts(ids, running))
      pgn.push(new Blob(games.map(({ content }) => rules.writePgn(pgnGameOf(content)))));
    if (!running.stopper.signal.aborted) downloadPgnText('crosier-games', pgn);
  }).catch(report('The games cannot be exported', TOPIC));
}

export async function backUp(): Promise<void> {
  const onFailure = report('No backup was made', TOPIC);
  try {
    if (job.value) throw new Error('other work on the games is under way');
    // A review's id begins with its game's, so this puts each game before its review.
    const ids = (await readIds()).sort();
    await runJob('Backing up', ids.length, async (running) => {
      const file = await writeBackup(allParts(ids, running));
      // Swedish dates read as ISO's do, and unlike `toISOString` they are local.
      const name = `backup-${new Date().toLocaleDateString('sv')}${BACKUP_EXTENSION}`;
      if (!running.stopper.signal.aborted) download(name, [file], 'application/octet-stream');
    });
  } catch (error) {
    onFailure(error);
  }
}

const readIds = async () => (await readEntries()).filter(isBegun).map(({ id }) => id);

async function* gameParts(ids: string[], { done, stopper }: Job): AsyncGenerator<Part> {
  for (const batch of inBatches(ids, GAMES_PER_PART)) {
    if (stopper.signal.aborted) return;
    yield { games: await readGames(batch) };
    done.value += batch.length;
  }
}

async function* allParts(ids: string[], running: Job): AsyncGenerator<Part> {
  yield* gameParts(ids, running);
  const cards = (await readAllCards()).filter(({ puzzle }) => puzzle);
  yield { games: [], cards, settings: await readSettings() };
}

/** Without the disk, the games that only this tab has are the ones in danger. */
function exportUnsaved(error: unknown): void {
  const games = unsavedGames().filter((saved) => isBegun(entryOf(saved)));
  const outcome =
    games.length === 0
      ? 'nothing was exported'
      : `the file holds only what is unsaved in this tab: ${counted(games.length, 'game')}`;
  const text = `Your saved games cannot be read (${messageOf(error)}), so ${outcome}.`;
  notify({ topic: TOPIC, text });
  if (games.length === 0) return;
  downloadPgn(
    'crosier-unsaved-games',
    games.map(({ content }) => pgnGameOf(content)),
  );
}
