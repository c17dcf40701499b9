// Opening saved games.

import type { PlayedGame } from '../model/game.js';
import { sideFinder } from '../model/mine.js';
import type { Saved } from '../model/saved.js';
import type { StudiedGame } from '../model/study.js';
import { report } from '../services/notices.js';
import { settings } from '../services/settings.js';
import { readGame } from '../services/store.js';
import { go } from '../services/tab.js';
import { catalogue } from './catalogue.js';
import { playing, resumeGame } from './playing.js';
import { resumeStudy } from './studying.js';

/** An analysis opens from the person's side, and after a ply of its review if one is given. */
export async function openSaved(id: string, ply?: number): Promise<void> {
  const saved = await readGame(id).catch(report('The game cannot be opened', 'opening'));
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
