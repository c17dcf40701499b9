// Opening and deleting saved games.

import { titleOf } from '#internal';
import { inBatches } from '../model/batches.js';
import type { Entry } from '../model/entry.js';
import type { PlayedGame } from '../model/game.js';
import { sideFinder } from '../model/mine.js';
import { reviewIdOf, type Saved } from '../model/saved.js';
import type { StudiedGame } from '../model/study.js';
import { counted } from '../model/words.js';
import { notify, report } from '../services/notices.js';
import { Saver } from '../services/saver.js';
import { settings } from '../services/settings.js';
import { deleteGames, readGame, readGames } from '../services/store.js';
import { go } from '../services/tab.js';
import { catalogue, hurry } from './catalogue.js';
import { runJob } from './job.js';
import { chooseNewGame, playing, resumeGame } from './playing.js';
import { resumeStudy, startBlankStudy, studying } from './studying.js';

const DELETED_AT_ONCE = 100;

/** An analysis opens from the person's side, and after a ply of its review if one is given. */
export async function openSaved(id: string, ply?: number): Promise<void> {
  const saved = await readGame(id);
  if (saved?.content.kind === 'studied') {
    const study = resumeStudy(saved as Saved<StudiedGame>);
    const entry = catalogue.value?.find((each) => each.id === id);
    const side = entry && !entry.side && sideFinder(settings.myNames.value)(entry);
    if (side) study.bottom.value = side;
    if (ply !== undefined) study.cursor.value = study.reviewedLine.value[ply + 1] ?? study.root;
  }
  if (saved?.content.kind !== 'played') return;
  if (playing.value?.saver.id.value !== id) await resumeGame(saved as Saved<PlayedGame>);
  go('play');
}

/** Deletes a game and its review, and offers to undo that. */
export async function deleteSaved({ id, tags }: Entry): Promise<void> {
  const [topic, title] = [`deleting ${id}`, `“${titleOf(tags)}”`];
  const onFailure = report(`${title} cannot be deleted`, topic);
  const games = await readGames([id, reviewIdOf(id)]);
  const undo = () => {
    for (const game of games) new Saver(game.id).save(() => game.content, game.savedAt);
    hurry();
  };
  const text = `Deleted ${title}${games.length > 1 ? ' and its review' : ''}.`;
  const notice = { topic, text, isNews: true, action: { label: 'Undo', run: undo } };
  if (games.length > 0)
    await remove(games.map((game) => game.id)).then(() => notify(notice), onFailure);
  hurry();
}

/** Too many to be held for an undo, so the list asks first. */
export async function deleteMany(entries: Entry[]): Promise<void> {
  const onFailure = report('The games cannot be deleted', 'deleting');
  await runJob('Deleting', entries.length, async ({ done, stopper }) => {
    for (const batch of inBatches(entries, DELETED_AT_ONCE)) {
      if (stopper.signal.aborted) break;
      await remove(
        batch.flatMap(({ id, kind }) => (kind === 'played' ? [id, reviewIdOf(id)] : id)),
      );
      done.value += batch.length;
    }
    notify({ topic: 'deleting', text: `Deleted ${counted(done.value, 'game')}.`, isNews: true });
  }).catch(onFailure);
}

function remove(ids: string[]): Promise<void> {
  return deleteGames(ids, () => {
    if (ids.includes(playing.value?.saver.id.value ?? '')) chooseNewGame();
    if (ids.includes(studying.value?.saver.id.value ?? '')) startBlankStudy();
  });
}
