import type { Pieces } from './pieces.js';
import type { Offer } from './view.js';

/**
 * A user may castle by moving the king to its new square, or onto its rook, but UCI names only one
 * of the two. This maps the other one to the UCI move, unless it is an ordinary move too.
 */
export function alternativeCastlings(
  { moves = [], castlings = [] }: Partial<Offer>,
  pieces: Pieces,
): Map<string, string> {
  const gestures = castlings.flatMap((uci) => {
    const from = uci.slice(0, 2);
    const to = uci.slice(2);
    const rank = uci[1];
    const [landing, corner] = to > from ? 'gh' : 'ca';
    const other = (pieces.on(to)?.[1] === 'r' ? landing : corner) + rank;
    return other === from || moves.includes(from + other) ? [] : [[from + other, uci] as const];
  });
  return new Map(gestures);
}
