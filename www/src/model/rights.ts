// Castling rights on a board that is being set up, which the rules may refuse as a whole.

import { ownerOf } from './fen.js';

/** As a FEN names them. A Chess960 FEN may name a right by its rook's file instead. */
export type Wing = 'K' | 'Q' | 'k' | 'q';
type Pieces = Map<string, string>;

const FILES = [...'abcdefgh'];

/** The files of its home rank on which a right's owner has a king, or a rook. */
function filesOf(role: 'k' | 'r', right: string, pieces: Pieces): string[] {
  const [letter, rank] = ownerOf(right) === 'white' ? [role.toUpperCase(), 1] : [role, 8];
  return FILES.filter((file) => pieces.get(file + rank) === letter);
}

export function wingOf(right: string, pieces: Pieces): Wing {
  if ('KQkq'.includes(right)) return right as Wing;
  const isShort = right.toLowerCase() > filesOf('k', right, pieces)[0];
  if (ownerOf(right) === 'white') return isShort ? 'K' : 'Q';
  return isShort ? 'k' : 'q';
}

export function canCastle(right: string, pieces: Pieces, chess960: boolean): boolean {
  const [[king], letter] = [filesOf('k', right, pieces), right.toLowerCase()];
  const isNamed = (rook: string) => letter === rook || letter === (rook > king ? 'k' : 'q');
  const isPlaced = (rook: string) =>
    chess960 ? Boolean(king) : king === 'e' && 'ah'.includes(rook);
  return filesOf('r', right, pieces).some((rook) => isNamed(rook) && isPlaced(rook));
}
