import { signal } from '@preact/signals';
import { messageOf } from '../model/words.js';

const MAX_NOTICES = 3;

/** What went wrong, until it is dismissed. */
export const notices = signal<string[]>([]);

export function notify(text: string): void {
  notices.value = [...new Set([...notices.peek(), text])].slice(-MAX_NOTICES);
}

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((other) => other !== text);
}

/** A handler for errors, which says what they kept from happening. */
export function report(what: string): (error: unknown) => void {
  return (error) => notify(`${what}: ${messageOf(error)}`);
}
