import { centre } from './geometry.js';
import type { BoardView } from './view.js';

/** A badge lies over its square's upper right corner, this many squares from the centre. */
const OFFSET = 0.38;
/** At the board's edge it moves in, so that it stays whole. */
const MARGIN = 0.25;

export function drawBadges({ badges = [], orientation = 'white' }: BoardView): HTMLElement[] {
  return badges.map(({ square, text = '', color = '', name = '' }) => {
    const { x, y } = centre(square, orientation);
    const badge = document.createElement('span');
    badge.part.value = `badge ${name}`;
    badge.textContent = text;
    badge.style.backgroundColor = color;
    badge.style.left = `${12.5 * Math.min(x + OFFSET, 8 - MARGIN)}%`;
    badge.style.top = `${12.5 * Math.max(y - OFFSET, MARGIN)}%`;
    return badge;
  });
}
