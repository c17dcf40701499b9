import type { Offer } from 'crosier/board';
import { ownerOf, piecesOf, type Side, SQUARES } from './fen.js';

/** The moves that the reply might allow: those of each piece on an empty board. A pawn queens. */
export function premoves(fen: string, side: Side, chess960: boolean): Offer {
  const own = new Map([...piecesOf(fen)].filter(([, letter]) => ownerOf(letter) === side));
  const rights = [...fen.split(' ')[2]];
  const mayCastle = rights.some((letter) => letter !== '-' && ownerOf(letter) === side);
  const roleOn = (square: string) => own.get(square)?.toLowerCase() ?? '';
  const filesBetween = (from: string, to: string) =>
    Math.abs(to.charCodeAt(0) - from.charCodeAt(0));

  const castles = (from: string, to: string) => {
    const isAlongRank = mayCastle && roleOn(from) === 'k' && from[1] === to[1];
    return isAlongRank && (chess960 ? roleOn(to) === 'r' : filesBetween(from, to) === 2);
  };
  const reaches = (from: string, to: string) => {
    const forward = (Number(to[1]) - Number(from[1])) * (side === 'white' ? 1 : -1);
    const [files, ranks] = [filesBetween(from, to), Math.abs(forward)];
    const isAtHome = from[1] === (side === 'white' ? '2' : '7');
    return {
      p: (forward === 1 && files <= 1) || (forward === 2 && files === 0 && isAtHome),
      n: files * ranks === 2,
      b: files === ranks,
      r: files * ranks === 0,
      q: files === ranks || files * ranks === 0,
      k: Math.max(files, ranks) === 1 || castles(from, to),
    }[roleOn(from)];
  };
  const moves = [...own.keys()].flatMap((from) =>
    SQUARES.filter((to) => to !== from && reaches(from, to)).map(
      (to) => from + to + (roleOn(from) === 'p' && '18'.includes(to[1]) ? 'q' : ''),
    ),
  );
  return { moves, castlings: moves.filter((uci) => castles(uci.slice(0, 2), uci.slice(2))) };
}
