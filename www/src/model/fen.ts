// What a canonical FEN says, without asking the rules.

import type { Side } from 'crosier/rules';
import { SQUARES } from '#internal';

export { moveNumberOf, opponent, ownerOf, piecesOf, SQUARES, START_FEN, turnOf } from '#internal';
export type { Side };
export const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';
export const SIDES = ['white', 'black'] as const;

export function placementOf(pieces: Map<string, string>): string {
  return SQUARES.map((square) => (pieces.get(square) ?? ' ') + (square[0] === 'h' ? '/' : ''))
    .join('')
    .slice(0, -1)
    .replace(/ +/g, (empty) => `${empty.length}`);
}
