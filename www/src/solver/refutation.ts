// Showing why a move that someone has tried is an error.

import type { Explanation, Position, ReviewedMove, Score } from 'crosier';
import { describeEnding, formatScore } from 'crosier/game';
import type { Move } from 'crosier/rules';
import { playOut } from '../app/explanation.js';
import { rules } from '../app/rules.js';

export interface Refutation extends Pick<Explanation, 'text' | 'arrows'> {
  /** The move that was tried, and what follows it. */
  moves: Move[];
}

/** Shows only what the move allows, since what it misses would give the answer away. */
export function refutationOf(judged: ReviewedMove, position: Position, best: Score): Refutation {
  const { uci, explanation, reply } = judged;
  const { moves = [], chess960 = false } = position;
  const move = rules.play(position, uci);
  const { outcome } = rules.status({ ...position, moves: [...moves, uci] });
  if (outcome) return { text: `${describeEnding(outcome)}.`, arrows: [], moves: [move] };
  const scores = `${formatScore(reply.score)}, where it could be ${formatScore(best)}`;
  const answer = reply.pv.slice(0, 1);
  const byScore = {
    text: `After ${reply.pvSan[0] ?? move.san} the score is ${scores}.`,
    arrows: answer.map((each) => ({ from: each.slice(0, 2), to: each.slice(2, 4) })),
    line: answer,
  };
  const { text, arrows, line } = explanation?.kind === 'allowed' ? explanation : byScore;
  return { text, arrows, moves: [move, ...playOut(move.fen, line, chess960)] };
}
