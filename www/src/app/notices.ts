import { signal } from '@preact/signals';
import { messageOf } from 'crosier/game';
import { DownloadError } from './lazy-engine.js';
import { capitalised } from './words.js';

const MAX_NOTICES = 3;

/** However many things it holds up, a failed download is one notice, until the engine arrives. */
export const DOWNLOAD_TOPIC = 'download';

export interface Notice {
  /** A notice takes the place of an earlier one on its topic. */
  topic: string;
  text: string;
  /** It tells of something done, and not of a failure. */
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
 * Begins a try at something: withdraws the notice that the last try left, and returns the handler
 * for this one's error, which says what it kept from happening.
 */
export function report(what: string, topic = what): (error: unknown) => void {
  dismiss(topic);
  return (error) =>
    error instanceof DownloadError
      ? notify({ topic: DOWNLOAD_TOPIC, text: capitalised(error.message) })
      : notify({ topic, text: `${what}: ${messageOf(error)}` });
}
