// Crosier's own pieces. This file loads on demand, so a page with other pieces never downloads it.

import text from 'cm-chessboard/assets/pieces/standard.svg?raw';

const TAG = /<(\/?)(g|path|line|circle|ellipse|polygon|polyline|rect)\b([^>]*)>/g;
const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;
const SVG = 'http://www.w3.org/2000/svg';

let shapes: Element | undefined;

/** The pieces' shapes, each with an id such as `wn`. */
export function sprite(): Node {
  shapes ??= parse();
  return shapes.cloneNode(true);
}

/** The file is parsed by hand, because Trusted Types would forbid a DOMParser. */
function parse(): Element {
  const open: Element[] = [document.createElementNS(SVG, 'g')];
  for (const [, isEnd, tag, attributes] of text.matchAll(TAG)) {
    if (isEnd) {
      open.pop();
      continue;
    }
    const shape = document.createElementNS(SVG, tag);
    for (const [, name, value] of attributes.matchAll(ATTRIBUTE)) shape.setAttribute(name, value);
    open[open.length - 1].append(shape);
    if (!attributes.endsWith('/')) open.push(shape);
  }
  return open[0];
}
