// What belongs to this tab alone: its view, whether it is seen, and what it had open.

import { type Signal, signal } from '@preact/signals';

const VIEWS = [
  'play',
  'analyse',
  'retry',
  'editor',
  'games',
  'insights',
  'practice',
  'developers',
] as const;
export type View = (typeof VIEWS)[number];

const viewInUrl = (): View | undefined => VIEWS.find((name) => location.hash === `#${name}`);

export const view = signal<View>('play');
export const isVisible = signal(true);

export function watchTab(): void {
  view.value = viewInUrl() ?? 'play';
  isVisible.value = !document.hidden;
  addEventListener('hashchange', () => {
    view.value = viewInUrl() ?? (location.hash ? view.value : 'play');
  });
  document.addEventListener('visibilitychange', () => {
    isVisible.value = !document.hidden;
  });
}

export function go(next: View): void {
  location.hash = view.value = next;
}

/** Keeps a note through a reload. Blocked storage is reported where it matters more. */
export function remember(name: string, note: unknown): void {
  try {
    // An outdated note is worse than none, should the new one not fit.
    sessionStorage.removeItem(`crosier:${name}`);
    sessionStorage.setItem(`crosier:${name}`, JSON.stringify(note ?? null));
  } catch {}
}

export function recall<Note>(name: string): Note | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`crosier:${name}`) ?? 'null') ?? undefined;
  } catch {}
}

/** A signal whose value outlasts a reload. */
export function remembered<Note>(name: string, initial: Note): Signal<Note> {
  const note = signal(recall<Note>(name) ?? initial);
  let stored = note.peek();
  note.subscribe((value) => {
    if (value !== stored) remember(name, value);
    stored = value;
  });
  return note;
}
