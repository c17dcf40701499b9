import { SVG } from './sprite.js';

/**
 * A light area, which CSS colours by `fill`. Chromium's automatic dark mode may darken a light
 * background whatever the `color-scheme`, but it leaves a drawing alone.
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
