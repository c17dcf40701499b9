import type { Pieces } from './pieces.js';
import type { Offer } from './view.js';

/**
 * UCI moves a castling king to its square, or in Chess960 onto its rook. This gives each castling
 * by the other of the two gestures, where that moves the king and is no ordinary move.
 */
export function otherGestures(
  { moves = [], castlings = [] }: Partial<Offer>,
  pieces: Pieces,
): Map<string, string> {
  const gestures = castlings.flatMap((uci) => {
    const [from, to, rank] = [uci.slice(0, 2), uci.slice(2), uci[1]];
    const [landing, corner] = to > from ? 'gh' : 'ca';
    const other = (pieces.on(to)?.[1] === 'r' ? landing : corner) + rank;
    return other === from || moves.includes(from + other) ? [] : [[from + other, uci] as const];
  });
  return new Map(gestures);
}
