// Telling the person, once, that the browser may delete their games.

import { effect, untracked } from '@preact/signals';
import { notify, report } from '../services/notices.js';
import { isWorkAtRisk } from '../services/persistence.js';
import { knowsOfEviction } from '../services/settings.js';

export const EVICTION =
  'This browser may delete your games: when its disk is low or, in Safari, after seven days with no visit.';

export function warnOfEviction(): void {
  effect(() => {
    if (isWorkAtRisk.value && !knowsOfEviction.value) untracked(warn);
  });
}

function warn(): void {
  knowsOfEviction.value = true;
  const backUp = () =>
    import('./exporting.js').then(({ backUp }) => backUp(), report('No backup was made'));
  notify({
    topic: 'eviction',
    text: `${EVICTION} A backup keeps them, and so does installing Crosier.`,
    isNews: true,
    action: { label: 'Make a backup', run: backUp },
  });
}
