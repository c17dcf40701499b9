import type { Arrow } from '../common/types.js';
import { centre, distance, type Point } from './geometry.js';
import { svg } from './svg.js';
import type { BoardView } from './view.js';

/** The style sheet gives these colours shades that show on both light and dark squares. */
export const ARROW_COLORS = ['green', 'red', 'blue', 'yellow'];
/** The sizes of an arrow and of a ring, in squares. */
const SHAFT = 0.08;
const HEAD = 0.24;
const HEAD_LENGTH = 0.4;
const TAIL_GAP = 0.2;
const RING = 0.45;

export class Arrows {
  readonly element: SVGElement = svg('svg', {
    class: 'arrows',
    part: 'arrows',
    viewBox: '0 0 8 8',
    'aria-hidden': 'true',
  });

  show(
    { advice = [], arrows = [], orientation = 'white' }: BoardView,
    own: readonly Arrow[],
  ): void {
    const advised = advice.map((uci) =>
      arrow(centre(uci, orientation), centre(uci.slice(2), orientation)),
    );
    const drawn = [...arrows, ...own].map(({ from, to = from, color = 'green' }) => {
      const start = centre(from, orientation);
      const shape = from === to ? ring(start) : arrow(start, centre(to, orientation));
      shape.classList.add('drawn');
      if (ARROW_COLORS.includes(color)) shape.classList.add(color);
      else shape.style.color = color;
      return shape;
    });
    this.element.replaceChildren(...advised, ...drawn);
  }
}

function arrow(from: Point, to: Point): SVGElement {
  const length = distance(to, from);
  const neck = length - HEAD_LENGTH;
  const side = (sign: number) =>
    [
      [TAIL_GAP, SHAFT],
      [neck, SHAFT],
      [neck, HEAD],
    ].map(([along, across]) => [along, sign * across]);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg('polygon', {
    points: `${[...side(1), [length, 0], ...side(-1).reverse()]}`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  });
}

const ring = ({ x, y }: Point) => svg('circle', { r: RING, cx: x, cy: y });
