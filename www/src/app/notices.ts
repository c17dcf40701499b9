import { signal } from '@preact/signals';
import { messageOf } from 'crosier/game';
import { DownloadError } from './lazy-engine.js';
import { capitalised } from './words.js';

const MAX_NOTICES = 3;

/** A failed download of the engine shows one notice, however many tasks it holds up. */
export const DOWNLOAD_TOPIC = 'download';

export interface Notice {
  /** A notice takes the place of an earlier one on its topic. */
  topic: string;
  text: string;
  /** Whether the notice is news, and not a failure. */
  isNews?: boolean;
  action?: { label: string; run(): unknown };
}

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  notices.value = [...notices.peek(), notice].slice(-MAX_NOTICES);
}

export function dismiss(topic: string): void {
  const others = notices.peek().filter((notice) => notice.topic !== topic);
  if (others.length < notices.peek().length) notices.value = others;
}

/**
 * Call this before trying something. It dismisses the notice of the last attempt, and returns an
 * error handler that shows `what` with the cause.
 */
export function report(what: string, topic = what): (error: unknown) => void {
  dismiss(topic);
  return (error) =>
    error instanceof DownloadError
      ? notify({ topic: DOWNLOAD_TOPIC, text: capitalised(error.message) })
      : notify({ topic, text: `${what}: ${messageOf(error)}` });
}
