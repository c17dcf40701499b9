import type { PlayedGame } from '../model/game.js';
import type { StudiedGame } from '../model/study.js';
import { readGame, readGames, type Saved } from '../services/storage.js';
import { recall } from '../services/tab.js';
import { resumeGame } from './playing.js';
import { resumeStudy, startBlankStudy } from './studying.js';

/** Brings back what this tab had open. A new tab takes up the latest game, if it is unfinished. */
export async function restore(): Promise<void> {
  const [playedId, studiedId, place] = ['played', 'studied', 'place'].map(recall);
  const played = playedId ? await readGame(playedId) : await latestUnfinished();
  if (played) {
    const play = resumeGame(played as Saved<PlayedGame>);
    // Nobody may be looking at it yet, or another tab may still be playing it.
    if (!playedId && play.runningClock) play.interrupt('This game is paused.');
  }
  const studied = studiedId && (await readGame(studiedId));
  if (!studied) return startBlankStudy();
  resumeStudy(studied as Saved<StudiedGame>).place = place ? place.split(',').map(Number) : [];
}

async function latestUnfinished(): Promise<Saved | undefined> {
  const latest = (await readGames()).find(({ content }) => content.kind === 'played');
  return (latest?.content as PlayedGame | undefined)?.ending === null ? latest : undefined;
}
