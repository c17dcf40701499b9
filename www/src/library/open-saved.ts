// Opening saved games.

import { resumeStudy } from '../analysis/index.js';
import { report } from '../app/notices.js';
import { go } from '../app/tab.js';
import { playing, resumeGame } from '../play/index.js';
import type { PlayedGame } from '../storage/played-game.js';
import type { Saved } from '../storage/saved.js';
import { settings } from '../storage/settings.js';
import { readGame } from '../storage/store.js';
import type { StudiedGame } from '../storage/studied-game.js';
import { catalogue } from './catalogue.js';
import { sideFinder } from './my-games.js';

/** Opens a saved game. An analysis is shown from the user's side, and after the move `ply` if that is given. */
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
