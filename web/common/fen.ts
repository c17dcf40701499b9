// Reading the fields of a canonical FEN, without the rules' wasm file.

import type { Role, Side } from './types.js';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** The null move, which passes the turn, in UCI notation. */
export const NULL_MOVE = '0000';
/** The squares in a FEN's order, from a8 to h1. */
export const SQUARES = [...'87654321'].flatMap((rank) =>
  [...'abcdefgh'].map((file) => file + rank),
);
/** The kinds of piece, by their letters. */
export const ROLES: Record<string, Role> = {
  k: 'king',
  q: 'queen',
  r: 'rook',
  b: 'bishop',
  n: 'knight',
  p: 'pawn',
};

export const opponent = (side: Side): Side => (side === 'white' ? 'black' : 'white');
export const turnOf = (fen: string): Side => (fen.split(' ')[1] === 'b' ? 'black' : 'white');
export const moveNumberOf = (fen: string): number => Number(fen.split(' ')[5]);
export const ownerOf = (letter: string): Side => (letter < 'a' ? 'white' : 'black');

/** Each occupied square, with its piece's letter. */
export function piecesOf(fen: string): Map<string, string> {
  const letters = fen
    .trim()
    .split(' ')[0]
    .replaceAll('/', '')
    .replace(/\d/g, (empty) => ' '.repeat(Number(empty)));
  const all = SQUARES.map((square, index) => [square, letters[index]] as const);
  return new Map(all.filter(([, letter]) => letter?.toLowerCase() in ROLES));
}
