// A hint comes in steps: the idea, the piece, and then the move.

import type { Line } from 'crosier';
import { moveNumberOf } from 'crosier/game';
import type { Move } from 'crosier/rules';
import type { Start } from '../app/reading.js';
import { rules } from '../app/rules.js';
import { afterPass, mateFor, tacticOf } from './coach.js';

const LONGEST_MATE = 5;
/** Up to this move, a knight or bishop that leaves its rank is being developed. */
const OPENING_MOVES = 15;

export interface Hint {
  step: 'idea' | 'piece' | 'move';
  idea: string;
  move: Move;
}

export function firstHint(position: Start, line: Pick<Line, 'pv' | 'score'>): Hint {
  const move = rules.play(position, line.pv[0]);
  return { step: 'idea', idea: ideaOf(position, move, line), move };
}

export const nextHint = (hint: Hint): Hint => ({
  ...hint,
  step: hint.step === 'idea' ? 'piece' : 'move',
});

export function wordHint({ step, idea, move }: Hint): string {
  if (step === 'idea') return idea;
  return step === 'piece' ? `Move your ${move.piece} on ${move.from}.` : `Play ${move.san}.`;
}

function ideaOf(position: Start, move: Move, line: Pick<Line, 'pv' | 'score'>): string {
  const { turn, check } = rules.status(position);
  const mateIn = mateFor(turn, line) ?? Infinity;
  if (mateIn === 1) return 'You can give checkmate now.';
  if (mateIn <= LONGEST_MATE) return `You can force mate in ${mateIn} moves.`;
  const tactic = tacticOf(position, line);
  if (tactic) return `Look for ${tactic}.`;
  if (move.promotion) return 'One of your pawns is ready to promote.';
  if (move.captured) return 'Look at what you can capture.';
  if (check) return 'Find the safest way out of check.';
  if (move.san.endsWith('+')) return 'Look for a strong check.';
  if (move.san.startsWith('O-O')) return 'Bring your king to safety.';
  if (isUnderAttack(position, move))
    return 'One of your pieces is attacked. Find it a better square.';
  return quietIdeaOf(move);
}

/** Whether the opponent, with a free move, could take the piece that moves. */
function isUnderAttack(position: Start, { from, piece }: Move): boolean {
  return piece !== 'pawn' && rules.legalMoves(afterPass(position)).some(({ to }) => to === from);
}

function quietIdeaOf({ piece, from, to, fen }: Move): string {
  const isOpening = moveNumberOf(fen) <= OPENING_MOVES;
  if (piece === 'king') return 'Your king has a better square.';
  if (piece === 'pawn')
    return isOpening && /[c-e][45]/.test(to)
      ? 'Fight for the centre.'
      : 'A pawn move helps most here.';
  if (isOpening && /[18]/.test(from) && (piece === 'knight' || piece === 'bishop'))
    return 'Bring a new piece into play.';
  return 'Find a piece that could be doing more.';
}
