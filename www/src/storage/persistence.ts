// Whether the browser has promised to keep what is stored, and what can be done if it has not.

import { signal } from '@preact/signals';

/** Whether the browser has promised to keep the data. It is undefined until the browser has answered. */
export const isPersistent = signal<boolean>();
/** Whether this tab has stored something that the user would miss, and the browser will not promise to keep it. */
export const isWorkAtRisk = signal(false);
/** Prompts the user to install the site. It is set only while the browser allows that. */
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
    askBrowser('persist');
  });
}

/** Asks the browser to keep the games, which it may otherwise clear. Some browsers ask the user. */
export async function askToPersist({ hasWork }: { hasWork: boolean }): Promise<void> {
  asking ??= askBrowser('persist');
  await asking;
  if (hasWork) isWorkAtRisk.value = !isPersistent.value;
}

/** Finds out whether storage is persistent, without prompting the user. */
export function checkPersistence(): void {
  if (isPersistent.peek() === undefined) askBrowser('persisted');
}

async function askBrowser(question: 'persist' | 'persisted'): Promise<void> {
  // Plain HTTP has no `navigator.storage`.
  const isPromised = await navigator.storage?.[question]().catch(() => false);
  // Safari spares an installed site, whatever it answers.
  isPersistent.value ||= isPromised || matchMedia('(display-mode: standalone)').matches;
}
