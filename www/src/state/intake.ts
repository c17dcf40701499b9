// Taking in what is pasted, dropped, opened or linked to.

import { isLink, linkIn, readLink } from '../model/link.js';
import { report } from '../services/notices.js';
import { view } from '../services/tab.js';
import { openSources, whileReading } from './opening.js';
import { studyShared } from './studying.js';

export async function open(given: string | File[]): Promise<void> {
  if (typeof given !== 'string') return openSources(given);
  const link = linkIn(given);
  return link ? openLink(link) : openSources([given]);
}

export async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!isLink(fragment)) return;
  // It becomes a saved game, and a reload must not undo changes to that.
  history.replaceState(null, '', `#${view.value}`);
  await openLink(fragment);
}

function openLink(fragment: string): Promise<void> {
  return whileReading(() =>
    readLink(fragment).then(studyShared).catch(report('This link cannot be opened', 'opening')),
  );
}

export function listenForInput(): void {
  const isField = (target: EventTarget | null) => (target as Element).matches?.('input, textarea');
  const contentOf = (data: DataTransfer | null) =>
    data?.files.length ? [...data.files] : data?.getData('text');
  addEventListener('hashchange', followLink);
  addEventListener('paste', ({ target, clipboardData }) => {
    const pasted = contentOf(clipboardData);
    if (pasted && !isField(target) && view.value !== 'developers') open(pasted);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const dropped = contentOf(event.dataTransfer);
    if (!Array.isArray(dropped) && isField(event.target)) return;
    event.preventDefault();
    if (dropped) open(dropped);
  });
}
