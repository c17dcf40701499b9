import { effect } from '@preact/signals';
import { render } from 'preact';
import { restoreRetrying } from './analysis/retrying.js';
import { restoreStudying } from './analysis/studying.js';
import { openChannel } from './app/channel.js';
import { playEngine } from './app/engines.js';
import { report } from './app/notices.js';
import { startRules } from './app/rules.js';
import { watchTab } from './app/tab.js';
import { warnOfEviction } from './library/eviction.js';
import { reopenFile } from './library/open-files.js';
import { followLink, listenForInput } from './library/paste-drop.js';
import { restorePlaying } from './play/playing.js';
import { Shell } from './shell.js';
import { watchInstallation } from './storage/persistence.js';
import { keepDraftsThroughReloads } from './storage/saver.js';
import { settings, startSettings } from './storage/settings.js';
import { guardDoubleClicks } from './ui/double-click.js';
import { watchPresses } from './ui/focus.js';
import { wakeSoundOnGestures } from './ui/sounds.js';

export async function start(container: HTMLElement): Promise<void> {
  watchTab();
  openChannel();
  watchInstallation();
  guardDoubleClicks();
  watchPresses();
  wakeSoundOnGestures();
  await startRules();
  await startSettings();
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
  render(<Shell />, container);

  await playEngine.use(async () => {}).catch(report('The engine did not load'));
  // Reviews go on after a reload, whatever the view.
  let _reviewing: Promise<void> | undefined;
  settings.isReviewing.subscribe((isOn) => {
    if (!isOn) return;
    _reviewing ??= import('./library/reviewing.js').then(
      ({ reviewInBackground }) => reviewInBackground(),
      report('Your games cannot be reviewed'),
    );
  });
  // Only now, so that the download for offline use does not slow the first one. It is optional.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => {});
}
