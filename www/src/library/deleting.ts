// Deleting saved games, and taking them back out of the bin.

import { messageOf, titleOf } from 'crosier/game';
import { startBlankStudy, studying } from '../analysis/index.js';
import { inBatches } from '../app/batches.js';
import { job, runJob } from '../app/job.js';
import { dismiss, notify, report } from '../app/notices.js';
import { counted } from '../app/words.js';
import { chooseNewGame, playing } from '../play/index.js';
import { deleteForGood, dropFromBin, moveToBin, putBack } from '../storage/bin.js';
import type { Entry } from '../storage/entry.js';
import { reviewIdOf } from '../storage/saved.js';
import { skipPause } from './catalogue.js';

const BATCH_SIZE = 100;
const TOPIC = 'deleting';

/** Moves games and their reviews to the bin, and offers to undo that. */
export async function deleteSaved(entries: Entry[]): Promise<void> {
  const reviews = new Set(entries.map(({ id }) => reviewIdOf(id)));
  const ids = entries.map(({ id }) => id).filter((id) => !reviews.has(id));
  const title = entries.length === 1 ? `“${titleOf(entries[0].tags)}”` : undefined;
  const deletions: string[] = [];
  let moved = 0;
  let games = 0;
  dismiss(TOPIC);
  try {
    await inSteps('Deleting', ids, async (batch) => {
      const binned = await moveToBin(batch, close);
      moved += batch.length;
      games += binned.flatMap((each) => each.games).length;
      deletions.push(...binned.map(({ deletion }) => deletion.id));
    });
  } catch (error) {
    tellFailure(title ?? counted(ids.length - moved, 'game'), ids.slice(moved), error);
  }
  if (deletions.length === 0) return;
  const what = title ? `${title}${games > 1 ? ' and its review' : ''}` : counted(games, 'game');
  const action = { label: 'Undo', run: () => undelete(deletions) };
  notify({ topic: 'deleted', text: `Deleted ${what}.`, isNews: true, action });
}

export async function undelete(deletionIds: string[]): Promise<void> {
  await inSteps('Putting back', deletionIds, async (batch) => {
    if ((await putBack(batch)) === batch.length) return;
    notify({ topic: TOPIC, text: 'What has left the bin since cannot be put back.' });
  }).catch(report('The games cannot be put back', TOPIC));
}

export async function emptyBin(deletionIds: string[]): Promise<void> {
  dismiss('deleted');
  await dropFromBin(deletionIds).catch(report('The bin cannot be emptied', TOPIC));
}

/** Deleting is how people make room, so a full disk must not prevent it. */
function tellFailure(what: string, ids: string[], error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const run = () =>
    inSteps('Deleting', ids, (batch) => deleteForGood(batch, close)).catch(
      report(`${what} cannot be deleted`, TOPIC),
    );
  notify({
    topic: TOPIC,
    text: `${what} cannot be moved to the bin: ${messageOf(error)}`,
    action: isFull ? { label: 'Delete for good', run } : undefined,
  });
}

/** Works in batches. Several batches run as a job, with progress and a Stop button, unless another job runs. */
async function inSteps(
  label: string,
  ids: string[],
  step: (batch: string[]) => Promise<void>,
): Promise<void> {
  const batches = inBatches(ids, BATCH_SIZE);
  if (batches.length === 1 || job.value) {
    for (const batch of batches) await step(batch);
    return skipPause();
  }
  await runJob(label, ids.length, async ({ done, stopper }) => {
    for (const batch of batches) {
      if (stopper.signal.aborted) break;
      await step(batch);
      done.value += batch.length;
    }
  });
}

function close(ids: string[]): void {
  if (ids.includes(playing.value?.saver.id.value ?? '')) chooseNewGame();
  if (ids.includes(studying.value?.saver.id.value ?? '')) startBlankStudy();
}
