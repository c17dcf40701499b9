// The errors in and around a repertoire: those that the user has kept, and those that opponents often make.

import type { ReviewedMove } from 'crosier';
import type { MoveNode } from 'crosier/game';
import { rules } from '../app/rules.js';
import type { Repertoire } from '../storage/repertoire.js';
import { type Adviser, isError } from './adviser.js';

/** A reply is likely if this share of players choose it. */
const LIKELY = 0.05;
/** A reply loses if it leaves the user this Win%, which is a lead of about 1.7 pawns. */
const WINNING = 65;

export interface Remark {
  /** The position before the move. */
  node: MoveNode;
  verdict: ReviewedMove;
  /** The chance that an opponent plays the move. One of the user's own has none. */
  chance?: number;
}

export function isTrap({ side }: Repertoire, verdict: ReviewedMove, chance: number): boolean {
  const isGrave = verdict.judgement === 'mistake' || verdict.judgement === 'blunder';
  return chance >= LIKELY && isGrave && rules.internal.winPercent(verdict.score, side) >= WINNING;
}

/** The kept moves of a position that are errors, or on the opponent's turn the likely replies that lose. */
export async function remarksOn(
  repertoire: Repertoire,
  node: MoveNode,
  adviser: Adviser,
  { elo, signal }: { elo: number; signal?: AbortSignal },
): Promise<Remark[]> {
  const { fen } = node;
  const remarks: Remark[] = [];
  if (repertoire.isMine(fen)) {
    for (const { move } of repertoire.movesAt(fen)) {
      const verdict = await adviser.verdict({ fen }, move.uci, signal);
      if (isError(verdict)) remarks.push({ node, verdict });
    }
    return remarks;
  }
  for (const { uci, chance } of await adviser.chances(node, { elo, signal })) {
    if (chance < LIKELY) break;
    const verdict = await adviser.verdict({ fen }, uci, signal);
    if (isTrap(repertoire, verdict, chance)) remarks.push({ node, verdict, chance });
  }
  return remarks;
}
