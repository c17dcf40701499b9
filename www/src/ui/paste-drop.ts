import { view } from '../app/tab.js';

const isField = (target: EventTarget | null) => (target as Element).matches?.('input, textarea');
const contentOf = (data: DataTransfer | null) =>
  data?.files.length ? [...data.files] : data?.getData('text');

/** Passes on the text or files that are pasted or dropped anywhere on the page. */
export function listenForPasteAndDrop(open: (given: string | File[]) => void): void {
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
