// A review's explanation of a move, as the site shows and checks it.

import type { Explanation } from 'crosier';
import type { Arrow } from 'crosier/board';
import type { Move } from 'crosier/rules';
import type { MoveNode } from '#internal';
import { SQUARES } from './fen.js';
import { rules } from './rules.js';

/** No search gives a longer line. */
const MAX_PLIES = 256;

/** The position where the explanation of a move begins its line. */
export function startOf({ kind }: Explanation, move: MoveNode): MoveNode {
  return kind === 'allowed' ? move : (move.parent as MoveNode);
}

/** Throws if a move is not legal. */
export function playOut(fen: string, line: readonly string[], chess960: boolean): Move[] {
  const moves: Move[] = [];
  for (const uci of line) moves.push(rules.play({ fen: moves.at(-1)?.fen ?? fen, chess960 }, uci));
  return moves;
}

/** Red for what the opponent can do, and green for what was missed. */
export function arrowsOf({ kind, arrows }: Pick<Explanation, 'kind' | 'arrows'>): Arrow[] {
  return arrows.map((arrow) => ({ ...arrow, color: kind === 'allowed' ? 'red' : 'green' }));
}

/** One from a link or a backup, which anyone can write. Throws if it could not be shown. */
export function checkExplanation(
  told: Explanation,
  move: MoveNode,
  chess960: boolean,
): Explanation {
  const { kind, line, motifs, mateIn, material, text, arrows } = told;
  const isSound =
    ['allowed', 'missed'].includes(kind) &&
    line.length <= MAX_PLIES &&
    [text, ...motifs.map(({ name }) => name)].every((words) => typeof words === 'string') &&
    [mateIn, material].every((count) => count === undefined || Number.isInteger(count)) &&
    arrows.every(({ from, to }) => SQUARES.includes(from) && SQUARES.includes(to));
  if (!isSound) throw new TypeError('an explanation is malformed');
  playOut(startOf(told, move).fen, line, chess960);
  return told;
}

export function errorArrow({ uci }: { uci: string }): Arrow {
  return { from: uci.slice(0, 2), to: uci.slice(2, 4), color: 'red' };
}
