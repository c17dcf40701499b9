import { SVG } from './sprite.js';

/**
 * A light background, drawn in SVG and coloured by `fill`. Chromium's automatic dark mode may
 * darken a CSS background whatever the `color-scheme`, but it leaves SVG alone.
 */
export function paint(): SVGElement {
  const [drawing, area] = ['svg', 'rect'].map((tag) => document.createElementNS(SVG, tag));
  drawing.classList.add('paint');
  drawing.setAttribute('aria-hidden', 'true');
  area.setAttribute('width', '100%');
  area.setAttribute('height', '100%');
  drawing.append(area);
  return drawing;
}
