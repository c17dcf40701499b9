// Where a game left the repertoire, and who left it.

import { type MoveNode, moveNumber } from 'crosier/game';
import { keyHash } from '../app/hash.js';
import { rules } from '../app/rules.js';
import type { Repertoire } from '../storage/repertoire.js';

export interface Departure {
  /** `slip`: the user left it. `surprise`: the opponent did. `end`: it had no more moves. `inside`: nobody did. */
  kind: 'slip' | 'surprise' | 'end' | 'inside';
  /** The game's last position that is in the repertoire, and the number of plies before it. */
  node: MoveNode;
  ply: number;
  /** The hash of the game's next position. */
  next?: string;
}

/**
 * Returns a function that follows a game by the `keyHash` of each of its positions. A game that
 * transposes back into the repertoire has not left it.
 */
export function departureFinder(
  repertoire: Repertoire,
): (hashes: string[]) => Departure | undefined {
  const byHash = new Map(repertoire.positions.map((node) => [keyHash(node.fen), node]));
  return (hashes) => {
    const ply = hashes.findLastIndex((hash) => byHash.has(hash));
    const node = byHash.get(hashes[ply]);
    if (!node || repertoire.isEmpty) return;
    const next = hashes.at(ply + 1);
    if (!next) return { kind: 'inside', node, ply };
    if (repertoire.movesAt(node.fen).length === 0) return { kind: 'end', node, ply, next };
    return { kind: repertoire.isMine(node.fen) ? 'slip' : 'surprise', node, ply, next };
  };
}

export function describeDeparture(repertoire: Repertoire, { kind, node, next }: Departure): string {
  if (kind === 'inside') return 'The game stayed inside your repertoire.';
  const { fen } = node;
  const san = rules.legalMoves({ fen }).find((move) => keyHash(move.fen) === next)?.san ?? '--';
  const played = `${moveNumber(fen)}\u00a0${san}`;
  if (kind === 'end') return `Your repertoire ended before ${played}.`;
  if (kind === 'surprise') return `Your opponent left your repertoire with ${played}.`;
  const kept = repertoire.movesAt(fen).map(({ move }) => move.san);
  return `You left your repertoire with ${played}, in place of ${kept.join(' or ')}.`;
}
