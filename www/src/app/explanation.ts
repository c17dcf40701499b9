// A review's explanation of a move, as the site shows it.

import type { Explanation } from 'crosier';
import type { Arrow } from 'crosier/board';
import type { MoveNode } from 'crosier/game';
import type { Move } from 'crosier/rules';
import { rules } from './rules.js';

/** The position where the explanation of a move begins its line. */
export function startOf({ kind }: Explanation, move: MoveNode): MoveNode {
  return kind === 'allowed' ? move : (move.parent as MoveNode);
}

/** Plays a line from a position. Throws if a move is illegal. */
export function playOut(fen: string, line: readonly string[], chess960: boolean): Move[] {
  const moves: Move[] = [];
  for (const uci of line) moves.push(rules.play({ fen: moves.at(-1)?.fen ?? fen, chess960 }, uci));
  return moves;
}

export function errorArrow({ uci }: { uci: string }): Arrow {
  return { from: uci.slice(0, 2), to: uci.slice(2, 4), color: 'red' };
}
