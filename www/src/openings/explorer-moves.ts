// The moves that the explorer lists in a position, and what it knows of each.

import type { Prediction } from 'crosier';
import type { Move } from 'crosier/rules';
import type { Tally } from './my-moves.js';

/** The model adds at most this many moves to the list, and none that fewer players choose than this. */
const LIKELY = { moves: 6, chance: 0.02 };

export interface ListedMove {
  move: Move;
  chance?: number;
  tally?: Tally;
  isKept: boolean;
}

/**
 * The likely moves, those of the user's games, and the kept ones. The likeliest comes first, but on the
 * user's own turn their kept moves lead, since a phone shows only a few rows.
 */
export function listMoves(
  legal: Move[],
  chances: Prediction[],
  tallies: Map<string, Tally>,
  kept: string[],
  isMine: boolean,
): ListedMove[] {
  const rows = legal.flatMap((move) => {
    const rank = chances.findIndex(({ uci }) => uci === move.uci);
    const chance = chances[rank]?.chance;
    const tally = tallies.get(move.uci);
    const isKept = kept.includes(move.uci);
    const isLikely = chance >= LIKELY.chance && rank < LIKELY.moves;
    return isLikely || tally || isKept ? { move, chance, tally, isKept } : [];
  });
  const gamesOf = ({ tally }: ListedMove) => tally?.games ?? 0;
  const weightOf = ({ chance = 0, isKept }: ListedMove) => chance + Number(isMine && isKept);
  return rows.sort((a, b) => weightOf(b) - weightOf(a) || gamesOf(b) - gamesOf(a));
}
