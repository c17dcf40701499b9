// What a review writes into a game's tree, and how that is taken out again.

import type { Line, Review, ReviewedMove } from 'crosier';
import type { MoveNode } from '#internal';
import { additions, betterLine, ERROR_NAGS, reasonFor } from '#internal';
import { rules } from './rules.js';

export { ERROR_NAGS };
export type Judgement = ReviewedMove['judgement'];

/** As much of a reviewed move as the site needs. The first release stored no explanations. */
export interface JudgedMove
  extends Pick<ReviewedMove, 'san' | 'score' | 'judgement' | 'explanation'> {
  best: Omit<Line, 'wdl'>;
  /** What the game had before the review: a mark of its own, and the first plies of the better line. */
  own?: { hasMark: boolean; plies: number };
}

export interface StudyReview {
  accuracy: Review['accuracy'];
  moves: JudgedMove[];
}

/** A move's NAGs as they will be, once this judgement has been written. */
export function withMark(nags: number[], judgement: Judgement = 'good'): number[] {
  const { nag } = additions({ nags }, { judgement, best: { pvSan: [] } });
  return nag ? [nag, ...nags] : nags;
}

/** Gives a move its score and, if it is an error, its mark, its reason and the better line. */
export function mark(node: MoveNode, judged: JudgedMove, chess960: boolean): JudgedMove {
  const { comment, nags } = node;
  comment.score = judged.score;
  if (!(judged.judgement in ERROR_NAGS)) return judged;
  const { nag, reason, better } = additions({ nags, reason: comment.reason }, judged);
  if (nag) node.nags = [nag, ...nags];
  comment.reason ??= reason;
  const before = node.parent as MoveNode;
  const known = before.follow(better);
  // No review lengthens a line that the user has put first.
  const isLeftAlone = better.length === 0 || known[0]?.isFirst;
  const plies = isLeftAlone ? betterLine(judged).length : known.length;
  const extend = (last: MoveNode, san: string) =>
    last.after(rules.play({ fen: last.fen, chess960 }, san));
  better.slice(plies).reduce(extend, known.at(-1) ?? before);
  return { ...judged, own: { hasMark: !nag, plies } };
}

/** Takes out the mark, the reason and the better line, but nothing that the user has promoted or built on. */
export function unmark(node: MoveNode, judged: JudgedMove): void {
  const [{ own }, nag] = [judged, ERROR_NAGS[judged.judgement]];
  if (nag === undefined) return;
  if (!own?.hasMark && node.nags[0] === nag) node.nags = node.nags.slice(1);
  if (node.comment.reason === reasonFor(judged)) node.comment.reason = undefined;
  const better = (node.parent as MoveNode).follow(betterLine(judged));
  if (better[0]?.isFirst) return;
  for (const added of better.slice(own?.plies).reverse()) if (added.isBare) added.remove();
}
