import { CrosierError } from '../common/error.js';
import { checkNumber } from '../common/input.js';

const COORDINATES = ['inside', 'outside', 'none'] as const;
const LONGEST_ANIMATION_MS = 5000;

/** How a board looks, and whether it can be drawn on. */
export interface BoardOptions {
  /** The address of your own pieces, in which `{piece}` stands for `wK`, `bN` and so on. */
  pieces?: string | undefined;
  /** Where the files and ranks are named: in the corners of squares (the default), in a margin, or nowhere. */
  coordinates?: (typeof COORDINATES)[number] | undefined;
  /** How long a piece slides, in milliseconds. The default is 200, and 0 turns it off. */
  animation?: number | undefined;
  /** Whether the user can draw arrows and rings. */
  drawable?: boolean | undefined;
}

export function checkBoardOptions({ pieces, coordinates, animation }: BoardOptions): void {
  if (pieces !== undefined && !String(pieces).includes('{piece}'))
    throw new CrosierError('bad-option', 'pieces should be an address with {piece} in it');
  if (coordinates !== undefined && !COORDINATES.includes(coordinates))
    throw new CrosierError('bad-option', 'coordinates should be inside, outside or none');
  if (animation !== undefined) checkNumber('animation', animation, 0, LONGEST_ANIMATION_MS);
}
