// A draw that no search can prove, since the stronger side may wander for fifty moves.

import { ownerOf, piecesOf } from 'crosier/game';

const fileOf = (square: string) => square.charCodeAt(0) - 'a'.charCodeAt(0);
const rankOf = (square: string) => Number(square[1]) - 1;
const shadeOf = (square: string) => (fileOf(square) + rankOf(square)) % 2;

/** Whether a bare king is in or beside the corner of a rook's pawn, which no bishop controls. */
export function isWrongBishop(fen: string): boolean {
  const pieces = [...piecesOf(fen)];
  const pawn = pieces.find(([square, letter]) => /p/i.test(letter) && /[ah]/.test(square));
  if (!pawn) return false;
  const attacker = ownerOf(pawn[1]);
  const corner = pawn[0][0] + (attacker === 'white' ? 8 : 1);
  const isBeside = (square: string) =>
    [fileOf, rankOf].every((axis) => Math.abs(axis(square) - axis(corner)) <= 1);
  return pieces.every(([square, letter]) => {
    const role = letter.toLowerCase();
    if (ownerOf(letter) !== attacker) return role === 'k' && isBeside(square);
    if (role === 'p') return square[0] === corner[0];
    return role === 'k' || (role === 'b' && shadeOf(square) !== shadeOf(corner));
  });
}
