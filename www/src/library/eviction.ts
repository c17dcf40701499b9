// Telling the user, once, that the browser may delete their games.

import { effect, untracked } from '@preact/signals';
import { notify, report } from '../app/notices.js';
import { isWorkAtRisk } from '../storage/persistence.js';
import { knowsOfEviction } from '../storage/settings.js';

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
    text: 'This browser may delete your games. Install Crosier, or keep a backup.',
    isNews: true,
    action: { label: 'Make a backup', run: backUp },
  });
}
