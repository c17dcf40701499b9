// All that analyses or opens games. A visitor who only plays never downloads it.

import { restoreLesson } from './analysis/lesson.js';
import { restoreStudying } from './analysis/studying.js';
import { restoreTouring } from './analysis/touring.js';
import { reopenFile } from './library/open-files.js';

export { reviewGame, reviewPlayed } from './analysis/studying.js';
export { edit } from './editor/editing.js';
export { followLink, open } from './library/open.js';

/** Brings back what this tab had open before a reload. */
export async function restore(): Promise<void> {
  await restoreStudying();
  restoreTouring();
  restoreLesson();
  // A large file takes a while, and nothing waits for it.
  reopenFile();
}
