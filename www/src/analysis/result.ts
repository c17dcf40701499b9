// A game's result belongs to the moves that led to it, and the main line may become other moves.

import type { MoveNode } from 'crosier/game';
import type { Tags } from 'crosier/rules';
import { rules } from '../app/rules.js';
import type { Original } from '../storage/studied-game.js';

/** The tags that are true of a main line, which begins with the root. */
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
