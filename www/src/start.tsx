import { effect } from '@preact/signals';
import { render } from 'preact';
import { openChannel } from './app/channel.js';
import { playEngine } from './app/engines.js';
import { report } from './app/notices.js';
import { startRules } from './app/rules.js';
import { watchTab } from './app/tab.js';
import { warnOfEviction } from './library/eviction.js';
import { hostGuests } from './play/guests.js';
import { restorePlaying } from './play/playing.js';
import { Shell } from './shell.js';
import { watchInstallation } from './storage/persistence.js';
import { startResults } from './storage/results.js';
import { keepDraftsThroughReloads } from './storage/saver.js';
import { settings, startSettings } from './storage/settings.js';
import { guardDoubleClicks } from './ui/double-click.js';
import { watchPresses } from './ui/focus.js';
import { listenForPasteAndDrop } from './ui/paste-drop.js';
import { wakeSoundOnGestures } from './ui/sounds.js';
import { withStudies } from './views.js';

export async function start(container: HTMLElement): Promise<void> {
  watchTab();
  openChannel();
  watchInstallation();
  guardDoubleClicks();
  watchPresses();
  wakeSoundOnGestures();
  await startRules();
  await Promise.all([startSettings(), startResults()]);
  effect(() => {
    document.documentElement.dataset.theme = settings.theme.value ?? '';
    document.documentElement.dataset.board = settings.board.value;
  });
  keepDraftsThroughReloads();
  warnOfEviction();
  hostGuests(async (guest) => (await import('./bots/guest.js')).openGuest(guest));
  await restorePlaying();
  await followLink();
  addEventListener('hashchange', followLink);
  listenForPasteAndDrop((given) => withStudies(({ open }) => open(given)));
  container.replaceChildren();
  render(<Shell />, container);

  await playEngine.use(async () => {}).catch(report('The engine did not load'));
  reviewWhenWanted();
  // Offline use is optional. Its download starts last, so that it does not slow the first load.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => {});
}

async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (fragment.startsWith('#v=')) await withStudies((studies) => studies.followLink(fragment));
}

/** Reviews go on after a reload, whatever the view. */
function reviewWhenWanted(): void {
  let isStarted = false;
  settings.isReviewing.subscribe((isOn) => {
    if (!isOn || isStarted) return;
    isStarted = true;
    import('./library/reviewing.js').then(
      ({ reviewInBackground }) => reviewInBackground(),
      report('Your games cannot be reviewed'),
    );
  });
}
