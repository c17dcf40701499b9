// What a review writes into a game's tree, and how that is taken out again.

import type { Line, Review, ReviewedMove, Score } from 'crosier';
import type { Game } from 'crosier/rules';
import { additions, betterLine, ERROR_NAGS, MoveNode, reasonFor, writeEval } from '#internal';
import { rules } from './rules.js';

export { ERROR_NAGS };
export type Judgement = ReviewedMove['judgement'];

/** As much of a reviewed move as the site needs. The first release stored no explanations. */
export interface JudgedMove
  extends Pick<ReviewedMove, 'san' | 'score' | 'judgement' | 'explanation'> {
  best: Omit<Line, 'wdl'>;
  own?: Own;
}

/** What a move had before the review, which neither writes over it nor takes it out. */
export interface Own {
  hasScore?: boolean;
  hasMark?: boolean;
  hasReason?: boolean;
  /** The first plies of the better line. */
  plies?: number;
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
export function mark(node: MoveNode, given: JudgedMove, chess960: boolean): JudgedMove {
  const { own: _outdated, ...judged } = given;
  const own: Own = {
    ...(node.comment.evalCommand && { hasScore: true }),
    ...(judged.judgement in ERROR_NAGS && markError(node, judged, chess960)),
  };
  node.comment.evalCommand ??= writeEval(judged.score);
  return Object.keys(own).length > 0 ? { ...judged, own } : judged;
}

function markError(node: MoveNode, judged: JudgedMove, chess960: boolean): Own {
  const { comment, nags } = node;
  const hasReason = comment.reason !== undefined;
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
  return { hasMark: !nag, plies, ...(hasReason && { hasReason }) };
}

/** Takes out what `mark` wrote, but nothing that the user has promoted or built on. */
export function unmark(node: MoveNode, judged: JudgedMove): void {
  const [{ own }, nag] = [judged, ERROR_NAGS[judged.judgement]];
  if (!own?.hasScore) node.comment.evalCommand = undefined;
  if (nag === undefined) return;
  if (!own?.hasMark && node.nags[0] === nag) node.nags = node.nags.slice(1);
  if (!own?.hasReason && node.comment.reason === reasonFor(judged)) node.comment.reason = undefined;
  const better = (node.parent as MoveNode).follow(betterLine(judged));
  if (better[0]?.isFirst) return;
  for (const added of better.slice(own?.plies).reverse()) if (added.isBare) added.remove();
}

/** A copy of a reviewed game, with the review's scores in place of its own. */
export function withReviewScores(game: Game, { moves }: StudyReview): Game {
  const root = MoveNode.fromGame(game);
  for (const [ply, { comment }] of root.follow(moves.map(({ san }) => san)).entries()) {
    comment.evalCommand = writeEval(moves[ply].score) ?? comment.evalCommand;
  }
  return { ...game, moves: root.children[0].toMoves() };
}

/** The score that the game brought for a reviewed move. */
export function ownScore(node: MoveNode, judged?: JudgedMove): Score | undefined {
  return judged?.own?.hasScore ? node.comment.score : undefined;
}
