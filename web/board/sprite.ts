import text from 'cm-chessboard/assets/pieces/standard.svg?raw';

export const SVG = 'http://www.w3.org/2000/svg';

let shapes: Element | undefined;

/** The pieces' shapes. The file is parsed by hand, because Trusted Types would forbid a DOMParser. */
export function sprite(): Node {
  if (!shapes) {
    const open = [document.createElementNS(SVG, 'svg') as Element];
    for (const [, isEnd, tag, attributes] of text.matchAll(
      /<(\/?)(g|path|line|circle|ellipse|polygon|polyline|rect)\b([^>]*)>/g,
    )) {
      if (isEnd) {
        open.pop();
        continue;
      }
      const shape = document.createElementNS(SVG, tag);
      for (const [, name, value] of attributes.matchAll(/([\w-]+)="([^"]*)"/g))
        shape.setAttribute(name, value);
      open[open.length - 1].append(shape);
      if (!attributes.endsWith('/')) open.push(shape);
    }
    [shapes] = open;
    shapes.classList.add('sprite');
  }
  return shapes.cloneNode(true);
}
