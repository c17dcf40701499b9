// A game's result is true only of the moves that led to it, and the user may change the main line.

import type { MoveNode } from 'crosier/game';
import type { Tags } from 'crosier/rules';
import { rules } from '../app/rules.js';
import type { Original } from '../storage/studied-game.js';

/** Returns the tags with a result that fits the main line. `line` begins with the root. */
export function tagsFor(line: MoveNode[], { sans, tags }: Original, chess960: boolean): Tags {
  const isSameGame = sans.every((san, ply) => san === line[ply + 1]?.move.san);
  if (isSameGame && line.length === sans.length + 1) return tags;
  const { outcome } = rules.status({ fen: line[line.length - 1].fen, chess960 });
  const isOver = outcome?.reason === 'checkmate' || outcome?.reason === 'stalemate';
  const stated = tags.Result ?? '*';
  const result = isOver ? outcome.result : isSameGame ? stated : '*';
  if (result === stated) return tags;
  const { Termination: _, ...others } = tags;
  return { ...others, Result: result };
}
