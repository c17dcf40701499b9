// What belongs to this tab alone: its view, whether it is visible, and what it had open.

import { type Signal, signal } from '@preact/signals';

const VIEWS = [
  'play',
  'analyse',
  'story',
  'retry',
  'lesson',
  'editor',
  'games',
  'insights',
  'practice',
  'bots',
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

/** Keeps a value through a reload. A failure is ignored, since the database reports blocked storage. */
export function remember(name: string, value: unknown): void {
  try {
    // The old value is removed first, so that it cannot outlast a new one that does not fit.
    sessionStorage.removeItem(`crosier:${name}`);
    sessionStorage.setItem(`crosier:${name}`, JSON.stringify(value ?? null));
  } catch {}
}

export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`crosier:${name}`) ?? 'null') ?? undefined;
  } catch {}
}

/** A signal whose value outlasts a reload. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const state = signal(recall<Value>(name) ?? initial);
  let stored = state.peek();
  state.subscribe((value) => {
    if (value !== stored) remember(name, value);
    stored = value;
  });
  return state;
}
