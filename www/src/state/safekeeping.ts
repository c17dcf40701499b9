// Telling the person, once, that the browser may delete their games.

import { effect, untracked } from '@preact/signals';
import { notify, report } from '../services/notices.js';
import { isWorkAtRisk } from '../services/persistence.js';
import { knowsOfEviction } from '../services/settings.js';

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
