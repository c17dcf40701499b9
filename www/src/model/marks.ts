// What a review writes into a game's tree, and how that is taken out again.

import type { Line, Review, Score } from 'crosier';
import { rules } from './rules.js';
import type { MoveNode } from './tree.js';

export type Judgement = Review['moves'][number]['judgement'];
/** The errors, with their numbers in PGN. */
export const ERROR_NAGS: Partial<Record<Judgement, number>> = {
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};
export const BETTER_LINE_PLIES = 8;
const LAST_MERIT_NAG = 6;

/** As much of a reviewed move as the site needs. */
export interface JudgedMove {
  san: string;
  score: Score;
  best: Omit<Line, 'wdl'>;
  judgement: Judgement;
  /** What the game had before the review: a mark of its own, and the first plies of the better line. */
  own?: { hasMark: boolean; plies: number };
}

export interface StudyReview {
  accuracy: Review['accuracy'];
  moves: JudgedMove[];
}

/** Gives a move its score and, if it is an error, its mark and the better line. */
export function mark(node: MoveNode, judged: JudgedMove, chess960: boolean): JudgedMove {
  const [before, nag] = [node.parent as MoveNode, ERROR_NAGS[judged.judgement]];
  node.comment.score = judged.score;
  if (nag === undefined) return judged;
  // An annotator's own opinion stays.
  const hasMark = node.nags.some((own) => own <= LAST_MERIT_NAG);
  if (!hasMark) node.nags = [nag, ...node.nags];
  const better = judged.best.pvSan.slice(0, BETTER_LINE_PLIES);
  const known = before.follow(better);
  // No review lengthens a line that the user has put first.
  const plies = known[0]?.isFirst ? better.length : known.length;
  const extend = (last: MoveNode, san: string) =>
    last.after(rules.play({ fen: last.fen, chess960 }, san));
  better.slice(plies).reduce(extend, known.at(-1) ?? before);
  return { ...judged, own: { hasMark, plies } };
}

/** Takes out the mark and the better line, but nothing that the user has promoted or built on. */
export function unmark(node: MoveNode, { judgement, best, own }: JudgedMove): void {
  const nag = ERROR_NAGS[judgement];
  if (nag === undefined) return;
  if (!own?.hasMark && node.nags[0] === nag) node.nags = node.nags.slice(1);
  const better = (node.parent as MoveNode).follow(best.pvSan.slice(0, BETTER_LINE_PLIES));
  if (better[0]?.isFirst) return;
  for (const added of better.slice(own?.plies).reverse()) if (added.isBare) added.remove();
}
