import type { BoardView, Side } from './view.js';

const SVG = 'http://www.w3.org/2000/svg';
/** In squares. */
const [SHAFT, HEAD, HEAD_LENGTH, TAIL_GAP] = [0.08, 0.24, 0.4, 0.2];

export class Arrows {
  readonly element: SVGElement = document.createElementNS(SVG, 'svg');

  constructor() {
    this.element.classList.add('arrows');
    this.element.setAttribute('viewBox', '0 0 8 8');
    this.element.setAttribute('aria-hidden', 'true');
  }

  show({ arrows = [], bottom }: BoardView): void {
    const shapes = arrows.map(({ uci, isBad = false }) => {
      const [x, y] = centre(uci, bottom);
      const [toX, toY] = centre(uci.slice(2), bottom);
      const length = Math.hypot(toX - x, toY - y);
      const neck = length - HEAD_LENGTH;
      const side = (sign: number) =>
        [
          [TAIL_GAP, SHAFT],
          [neck, SHAFT],
          [neck, HEAD],
        ].map(([along, across]) => [along, sign * across]);
      const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      const shape = document.createElementNS(SVG, 'polygon');
      shape.setAttribute('points', `${[...side(1), [length, 0], ...side(-1).reverse()]}`);
      shape.setAttribute('transform', `translate(${x} ${y}) rotate(${degrees})`);
      shape.classList.toggle('bad', isBad);
      return shape;
    });
    this.element.replaceChildren(...shapes);
  }
}

function centre(square: string, bottom: Side): [number, number] {
  const [x, y] = ['abcdefgh'.indexOf(square[0]) + 0.5, 8.5 - Number(square[1])];
  return bottom === 'white' ? [x, y] : [8 - x, 8 - y];
}
