// Taking in what is pasted, dropped, opened or linked to.

import { type Signal, signal } from '@preact/signals';
import { isLink, linkIn, readLink } from '../model/link.js';
import { type Listed, listGames } from '../model/reading.js';
import { report } from '../services/notices.js';
import { go, view } from '../services/tab.js';
import { studyGame, studyShared } from './studying.js';

/** A file of several games, and how far it has been searched. */
export interface OpenFile {
  name: string;
  games: Listed[];
  query: Signal<string>;
  pages: Signal<number>;
}

export const openFile = signal<OpenFile>();
export const isReading = signal(false);

export async function open(source: string | File): Promise<void> {
  const link = typeof source === 'string' && linkIn(source);
  if (link) return openLink(link);
  const name = typeof source === 'string' ? 'The pasted text' : source.name;
  isReading.value = true;
  try {
    const games = await listGames(source);
    if (games.length === 1) studyGame(games[0].read());
    else {
      openFile.value = { name, games, query: signal(''), pages: signal(1) };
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
  // It becomes a saved game, and a reload must not undo changes to that.
  history.replaceState(null, '', `#${view.value}`);
  await openLink(fragment);
}

async function openLink(fragment: string): Promise<void> {
  await readLink(fragment).then(studyShared).catch(report('This link cannot be opened'));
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
