// What a tour asks at a moment, and how it answers a try.

import { type MoveNode, moveNumber, numberLine, opponent } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { rules } from '../app/rules.js';
import { capitalised } from '../app/words.js';
import type { Solver } from '../solver/index.js';
import { type Moment, moverOf } from './moments.js';

export interface Prompt {
  text: string;
  tone?: 'right' | 'wrong';
}

function questionOf(moment: Moment, user?: Side): string {
  const { task, node, judged } = moment;
  const mover = moverOf(moment);
  const name = (side: Side) => (side === user ? 'You' : capitalised(side));
  const move = `${moveNumber((node.parent as MoveNode).fen)} ${node.move.san}`;
  const error = `${judged.judgement === 'inaccuracy' ? 'an' : 'a'} ${judged.judgement}`;
  const forSide = (side: Side) => (side === user ? '' : ` for ${capitalised(side)}`);
  if (task === 'improve') return `${move} was ${error}. Find a better move${forSide(mover)}.`;
  if (task === 'punish')
    return `${move} was ${error}. Find the move that punishes it${forSide(opponent(mover))}.`;
  if (task === 'leadIn') return `${move} was ${error}. Can you see why? That is the next question.`;
  if (task === 'tell') return '';
  const kind = judged.merit === 'brilliant' || judged.merit === 'great' ? judged.merit : 'strong';
  return `${name(mover)} found a ${kind} move here. Can you find it${mover === user ? ' again' : ''}?`;
}

export function promptOf(moment: Moment, solver: Solver, user?: Side): Prompt {
  const { problem, state, moves, miss, hint } = solver;
  const san = moves.value[0]?.san;
  const answer = problem.answers[0][0];
  if (state.value === 'checking') return { text: `Checking ${san}…` };
  if (san && solver.isOver) {
    const move = numberLine([san], problem.start.fen);
    if (state.value === 'shown') return { text: `The best is ${move}.` };
    if (moves.value[0].uci === answer) return { text: `Yes! ${move} is best.`, tone: 'right' };
    const best = rules.play(problem.position, answer).san;
    return { text: `Yes! ${san} is about as good as ${best}.`, tone: 'right' };
  }
  if (hint.value) return { text: `Move the piece on ${hint.value}.` };
  if (!miss.value) return { text: questionOf(moment, user) };
  const { move, refutation } = miss.value;
  return { text: `${move.san} is not it. ${refutation?.text} Try again.`, tone: 'wrong' };
}
