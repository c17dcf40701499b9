// Whether the browser has promised to keep what is stored, and what can be done if it has not.

import { signal } from '@preact/signals';

/** Absent until the browser has answered. */
export const isPersistent = signal<boolean>();
/** This tab has stored something that the person would miss, and the browser has refused its promise. */
export const isWorkAtRisk = signal(false);
/** Present while the browser lets the page offer its installation. */
export const install = signal<() => unknown>();

let asking: Promise<void> | undefined;

export function watchInstallation(): void {
  addEventListener('beforeinstallprompt', (offer) => {
    install.value = () => {
      install.value = undefined;
      return (offer as Event & { prompt(): unknown }).prompt();
    };
  });
  addEventListener('appinstalled', () => {
    install.value = undefined;
    learn('persist');
  });
}

/** Otherwise a browser may clear the games. Some ask the person first. */
export async function askToPersist({ hasWork }: { hasWork: boolean }): Promise<void> {
  asking ??= learn('persist');
  await asking;
  if (hasWork) isWorkAtRisk.value = !isPersistent.value;
}

/** Asks the person nothing. */
export function checkPersistence(): void {
  if (isPersistent.peek() === undefined) learn('persisted');
}

async function learn(question: 'persist' | 'persisted'): Promise<void> {
  // Plain HTTP has no `navigator.storage`.
  const isPromised = await navigator.storage?.[question]().catch(() => false);
  // Safari spares an installed site, whatever it answers.
  isPersistent.value ||= isPromised || matchMedia('(display-mode: standalone)').matches;
}
