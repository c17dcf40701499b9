import { signal } from '@preact/signals';

const names = signal<Record<string, string>>({});
let isRequested = false;

async function loadNames(): Promise<void> {
  isRequested = true;
  names.value = (await import('virtual:openings')).default;
}

/** The name of the last of these positions that has one. The names load after the first move. */
export function openingName(fens: string[]): string | undefined {
  if (fens.length < 2) return;
  // A game needs no name, so a failure is not worth a notice.
  if (!isRequested) loadNames().catch(() => {});
  return fens.map((fen) => names.value[fen.split(' ', 2).join(' ')]).findLast(Boolean);
}
