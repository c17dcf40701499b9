import { computed, signal } from '@preact/signals';
import { positionHash } from './hash.js';

const names = signal<Record<string, string>>({});
let isRequested = false;

const namesByHash = computed(
  () => new Map(Object.entries(names.value).map(([fen, name]) => [positionHash(fen), name])),
);

function requestNames(): void {
  if (isRequested) return;
  isRequested = true;
  import('crosier/openings').then(
    ({ openings }) => {
      names.value = Object.fromEntries(openings.map(({ position, name }) => [position, name]));
    },
    // A game needs no name, so a failure is not worth a notice.
    () => {},
  );
}

/** The name of the last of these positions that has one. The names load after the first move. */
export function openingName(fens: string[]): string | undefined {
  if (fens.length < 2) return;
  return fens.map(positionName).findLast(Boolean);
}

/** The name of exactly this position, once the names have loaded. */
export function positionName(fen: string): string | undefined {
  requestNames();
  return names.value[fen.split(' ', 2).join(' ')];
}

/** A function that names the opening from an entry's `openingHashes`. It changes when the names have loaded. */
export const openingNamer = computed(() => {
  requestNames();
  const byHash = namesByHash.value;
  const named = new Map<string, string | undefined>();
  return (openingHashes: string): string | undefined => {
    if (!named.has(openingHashes))
      named.set(
        openingHashes,
        byHash.get(openingHashes.split(' ').findLast((hash) => byHash.has(hash)) ?? ''),
      );
    return named.get(openingHashes);
  };
});
