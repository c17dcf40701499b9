// Writing all saved games to a file: a PGN to share, or a backup.

import { messageOf } from 'crosier/game';
import { inBatches } from '../app/batches.js';
import { download, downloadPgn, downloadPgnText } from '../app/download.js';
import { type Job, job, runJob } from '../app/job.js';
import { dismiss, notify, report } from '../app/notices.js';
import { writeAnyPgn } from '../app/rules.js';
import { counted } from '../app/words.js';
import { BACKUP_EXTENSION, writeBackup } from '../storage/backup.js';
import { GAMES_PER_PART, type Part } from '../storage/backup-part.js';
import { readAllBots } from '../storage/bots.js';
import { readAllCards } from '../storage/cards.js';
import { entryOf, isBegun } from '../storage/entry.js';
import { readRepertoires } from '../storage/repertoires.js';
import { readResults } from '../storage/results.js';
import { pgnGameOf } from '../storage/saved.js';
import { readSettings } from '../storage/settings.js';
import { readEntries, readGames, unsavedGames } from '../storage/store.js';

const TOPIC = 'export';

/** Exports a PGN for any program, which holds the games and nothing else. */
export async function exportAll(): Promise<void> {
  dismiss(TOPIC);
  const ids = await readIds().catch(exportUnsaved);
  if (!ids) return;
  await runJob('Exporting', ids.length, async (running) => {
    // A browser can move blobs to disk, but has to keep strings in memory.
    const pgn: Blob[] = [];
    for await (const { games } of gameParts(ids, running))
      pgn.push(new Blob(games.map(({ content }) => writeAnyPgn(pgnGameOf(content)))));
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
      // Swedish dates have the ISO format, and unlike `toISOString` they are in local time.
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
  const cards = (await readAllCards()).filter(({ puzzle, schedule }) => puzzle || schedule);
  const results = await readResults();
  const repertoires = await readRepertoires();
  const bots = await readAllBots();
  yield { games: [], cards, bots, results, repertoires, settings: await readSettings() };
}

/** When storage cannot be read, this exports the games that only this tab has, which are at risk. */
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
