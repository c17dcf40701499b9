import type { Side } from '../common/types.js';

/** A point in squares from the board's top left corner, so zoom and scroll do not matter. */
export interface Point {
  x: number;
  y: number;
}

export function centre(square: string, bottom: Side): Point {
  const x = 'abcdefgh'.indexOf(square[0]) + 0.5;
  const y = 8.5 - Number(square[1]);
  return bottom === 'white' ? { x, y } : { x: 8 - x, y: 8 - y };
}

export const minus = (to: Point, from: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

export const distance = (to: Point, from: Point): number =>
  Math.hypot(to.x - from.x, to.y - from.y);
