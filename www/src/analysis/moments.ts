// The moves of a review that a tour stops at, and what it asks there.

import { ERROR_NAGS, type MoveNode, turnOf } from 'crosier/game';
import type { JudgedMove, Side } from 'crosier/rules';
import type { Problem } from '../solver/index.js';
import type { Study } from './study.js';

/**
 * `improve` asks for a better move than an error, `find` for a good move that was played, and
 * `punish` for the answer to the opponent's error. `tell` asks nothing, and `leadIn` also keeps its
 * reason back, since that is the answer to the next moment.
 */
export type Task = 'improve' | 'find' | 'punish' | 'tell' | 'leadIn';

export interface Moment {
  task: Task;
  node: MoveNode;
  judged: JudgedMove;
}

export const moverOf = ({ node }: Pick<Moment, 'node'>): Side =>
  turnOf((node.parent as MoveNode).fen);

export const asks = ({ task }: Moment): boolean => task !== 'tell' && task !== 'leadIn';

/** The errors of a side that a better move would have avoided. Claiming a draw is no move. */
export function errorMoments(study: Study, side: Side): Moment[] {
  return [...study.judged.value]
    .map(([node, judged]): Moment => ({ task: 'improve', node, judged }))
    .filter((moment) => moverOf(moment) === side)
    .filter(({ judged }) => judged.judgement in ERROR_NAGS && judged.best.pv.length > 0);
}

/** The review's key moments, for someone who takes this side. */
export function keyMoments(study: Study, side: Side): Moment[] {
  const keys = study.keyMoves.value;
  const judgedOf = (node: MoveNode) => study.judged.value.get(node) as JudgedMove;
  const allows = (node: MoveNode) => {
    const { explanation } = judgedOf(node);
    return explanation?.kind === 'allowed' && explanation.line.length > 0;
  };
  const taskAt = (node: MoveNode, index: number): Task => {
    const { judgement, best, explanation } = judgedOf(node);
    if (moverOf({ node }) !== side) {
      // The reason for the error just before has shown the right move here.
      if (keys[index - 1] === node.parent && allows(keys[index - 1])) return 'tell';
      if (allows(node) && keys[index + 1]?.parent === node) return 'leadIn';
      if (allows(node) && (explanation?.mateIn || explanation?.material)) return 'punish';
    }
    if (!(judgement in ERROR_NAGS)) return 'find';
    return best.pv.length > 0 ? 'improve' : 'tell';
  };
  return keys.map((node, index) => ({ task: taskAt(node, index), node, judged: judgedOf(node) }));
}

/** A moment as a problem of one move. One that asks nothing only puts its move on the board. */
export function problemOf({ task, node, judged }: Moment, chess960: boolean): Problem {
  const { best, score, explanation } = judged;
  const from = (start: MoveNode, line: string[]) => ({
    position: start.position(chess960),
    start: start.move,
    answers: [line.slice(0, 1)],
    score,
    isOneMove: true,
  });
  const before = node.parent as MoveNode;
  if (task === 'improve') return { ...from(before, best.pv), score: best.score, error: node.move };
  if (task === 'find') return from(before, [node.move.uci]);
  return from(node, task === 'punish' ? (explanation?.line ?? []) : []);
}
