// Taking in what is pasted, dropped, opened or linked to.

import { signal } from '@preact/signals';
import { isLink, readLink } from '../model/link.js';
import { type Listed, listGames } from '../model/reading.js';
import { report } from '../services/notices.js';
import { go, view } from '../services/tab.js';
import { studyGame } from './studying.js';

/** The last file of several games. */
export const openFile = signal<{ name: string; games: Listed[] }>();
export const isReading = signal(false);

export async function open(source: string | File): Promise<void> {
  const name = typeof source === 'string' ? 'The pasted text' : source.name;
  isReading.value = true;
  try {
    const games = await listGames(source);
    if (games.length === 1) studyGame(games[0].read());
    else {
      openFile.value = { name, games };
      go('games');
    }
  } catch (error) {
    report(`${name} cannot be opened`)(error);
  } finally {
    isReading.value = false;
  }
}

export async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!isLink(fragment)) return;
  try {
    const game = await readLink(fragment);
    // From here on it is a saved game, and a reload must not undo changes to it.
    history.replaceState(null, '', '#analyse');
    studyGame(game);
  } catch (error) {
    report('This link cannot be opened')(error);
  }
}

export function listenForInput(): void {
  const isField = (target: EventTarget | null) => (target as Element).matches?.('input, textarea');
  addEventListener('hashchange', followLink);
  addEventListener('paste', ({ target, clipboardData }) => {
    const pasted = clipboardData?.files[0] ?? clipboardData?.getData('text');
    if (pasted && !isField(target) && view.value !== 'developers') open(pasted);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file && isField(event.target)) return;
    event.preventDefault();
    const dropped = file ?? event.dataTransfer?.getData('text');
    if (dropped) open(dropped);
  });
}
