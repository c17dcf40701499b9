import { svg } from './svg.js';

/**
 * A light background, drawn in SVG and coloured by `fill`. Chromium's automatic dark mode may
 * darken a CSS background whatever the `color-scheme`, but it leaves SVG alone.
 */
export function paint(): SVGElement {
  const area = svg('rect', { width: '100%', height: '100%' });
  return svg('svg', { class: 'paint', 'aria-hidden': 'true' }, area);
}
