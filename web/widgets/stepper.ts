// Stepping through a game, by buttons and by keys.

import { button, icon } from './dom.js';

const STEPS = [
  { plies: -Infinity, key: 'Home', label: 'firstMove', path: 'M18 6l-6 6 6 6M7 6v12' },
  { plies: -1, key: 'ArrowLeft', label: 'previousMove', path: 'M15 6l-6 6 6 6' },
  { plies: 1, key: 'ArrowRight', label: 'nextMove', path: 'M9 6l6 6-6 6' },
  { plies: Infinity, key: 'End', label: 'lastMove', path: 'M6 6l6 6-6 6M17 6v12' },
];
const FLIP_PATH = 'M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5';

/** Creates the buttons for the first, previous, next and last move, and for flipping the board. */
export function stepperButtons(onStep: (plies: number) => void, onFlip: () => void): HTMLElement[] {
  return [
    ...STEPS.map(({ plies, label, path }) => button(label, () => onStep(plies), icon(path))),
    button('flip', onFlip, icon(FLIP_PATH)),
  ];
}

/** Returns the number of half-moves that a key steps by, or undefined for any other key. */
export function stepOfKey(event: KeyboardEvent): number | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  return STEPS.find(({ key }) => key === event.key)?.plies;
}
