import { effect } from '@preact/signals';
import { render } from 'preact';
import { playEngine } from './services/engines.js';
import { report } from './services/notices.js';
import { keepDraftsThroughReloads } from './services/saver.js';
import { settings } from './services/settings.js';
import { followLink, listenForInput } from './state/intake.js';
import { reopenFile } from './state/opening.js';
import { restorePlaying } from './state/playing.js';
import { restoreRetrying } from './state/retrying.js';
import { warnOfEviction } from './state/safekeeping.js';
import { restoreStudying } from './state/studying.js';
import { Site } from './views/site.js';

export async function start(container: HTMLElement): Promise<void> {
  effect(() => {
    document.documentElement.dataset.theme = settings.theme.value ?? '';
  });
  keepDraftsThroughReloads();
  warnOfEviction();
  await restorePlaying();
  await restoreStudying();
  restoreRetrying();
  // A large file takes a while, and the board does not wait for it.
  reopenFile();
  await followLink();
  listenForInput();
  container.replaceChildren();
  render(<Site />, container);

  await playEngine.use(async () => {}).catch(report('The engine did not load'));
  // Reviews go on after a reload, whatever the view.
  settings.isReviewing.subscribe((isOn) => {
    if (isOn) import('./state/reviewing.js').catch(report('Your games cannot be reviewed'));
  });
  // Only now, so that the download for offline use does not slow the first one. It is optional.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => {});
}
