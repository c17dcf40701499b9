import type { Side } from '../common/types.js';
import { SVG } from './sprite.js';
import type { BoardView } from './view.js';

/** The style sheet gives these colours shades that show on both light and dark squares. */
const OWN_COLORS = ['green', 'red', 'yellow', 'blue'];
/** The sizes of an arrow and of a ring, in squares. */
const SHAFT = 0.08;
const HEAD = 0.24;
const HEAD_LENGTH = 0.4;
const TAIL_GAP = 0.2;
const RING = 0.45;

type Point = [x: number, y: number];

export class Arrows {
  readonly element: SVGElement = document.createElementNS(SVG, 'svg');

  constructor() {
    this.element.classList.add('arrows');
    this.element.part.add('arrows');
    this.element.setAttribute('viewBox', '0 0 8 8');
    this.element.setAttribute('aria-hidden', 'true');
  }

  show({ advice = [], arrows = [], orientation = 'white' }: BoardView): void {
    const advised = advice.map((uci) =>
      arrow(centre(uci, orientation), centre(uci.slice(2), orientation)),
    );
    const drawn = arrows.map(({ from, to = from, color = 'green' }) => {
      const start = centre(from, orientation);
      const shape = from === to ? ring(start) : arrow(start, centre(to, orientation));
      shape.classList.add('drawn');
      if (OWN_COLORS.includes(color)) shape.classList.add(color);
      else shape.style.color = color;
      return shape;
    });
    this.element.replaceChildren(...advised, ...drawn);
  }
}

function arrow([x, y]: Point, [toX, toY]: Point): SVGElement {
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
  return shape;
}

function ring([x, y]: Point): SVGElement {
  const shape = document.createElementNS(SVG, 'circle');
  shape.setAttribute('r', `${RING}`);
  shape.setAttribute('transform', `translate(${x} ${y})`);
  return shape;
}

/** The centre of a square, in squares from the top left corner. */
export function centre(square: string, bottom: Side): Point {
  const x = 'abcdefgh'.indexOf(square[0]) + 0.5;
  const y = 8.5 - Number(square[1]);
  return bottom === 'white' ? [x, y] : [8 - x, 8 - y];
}
