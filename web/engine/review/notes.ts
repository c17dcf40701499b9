// What a review writes into a game, for `annotate` and for the site alike.

import type { ReviewedMove, Score } from '../types.js';
import type { Judgement } from './accuracy.js';

/** The errors, with their numbers in PGN. */
export const ERROR_NAGS: Partial<Record<Judgement, number>> = {
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};
const LAST_MERIT_NAG = 6;
const BETTER_LINE_PLIES = 8;
const EVAL_COMMAND = /(\[%eval\s[^[\]]*\])\s*/;
/** Pawns or a mate, and perhaps the depth of the search. */
const EVAL_VALUE = /^\[%eval\s+(#?)([+-]?(?:\d+(?:\.\d*)?|\.\d+))\s*(?:,\s*(\d+)\s*)?\]$/;
/** The name tells a review's sentence from a person's. */
const REASON = /Crosier:\s(?:inaccuracy|mistake|blunder)\.\s[^.]{1,400}\./;

type Judged = Pick<ReviewedMove, 'judgement' | 'explanation'> & { best: { pvSan: string[] } };

/** A PGN comment, with the parts that reviews write set apart. */
export interface Notes {
  /** The `[%eval]` as it is written, so that another program's loses nothing. */
  evalCommand?: string;
  reason?: string;
  rest: string;
}

export function readNotes(comment = ''): Notes {
  return {
    evalCommand: comment.match(EVAL_COMMAND)?.[1],
    reason: comment.match(REASON)?.[0],
    rest: comment.replace(EVAL_COMMAND, '').replace(REASON, '').trim(),
  };
}

/** Absent if there is nothing to write. */
export function writeNotes({ evalCommand, reason, rest }: Notes): string | undefined {
  return [evalCommand, rest, reason].filter(Boolean).join(' ') || undefined;
}

/** Absent if the command holds no score that can be read. */
export function readEval(command = ''): { score: Score; depth?: string } | undefined {
  const [, mate, number, depth] = command.match(EVAL_VALUE) ?? [];
  if (number === undefined) return;
  const value = Math.round(Number(number) * (mate ? 1 : 100));
  return { score: { type: mate ? 'mate' : 'cp', value }, depth };
}

/** A mate on the board has no command. */
export function writeEval({ type, value }: Score): string | undefined {
  if (type === 'cp') return `[%eval ${(value / 100).toFixed(2)}]`;
  return value === 0 ? undefined : `[%eval #${value}]`;
}

export function reasonFor({ judgement, explanation }: Judged): string | undefined {
  return explanation && `Crosier: ${judgement}. ${explanation.text}`;
}

/** In SAN. It is long enough to show what was missed. */
export function betterLine({ best, explanation }: Judged): string[] {
  const missed = explanation?.kind === 'missed' ? explanation.line.length : 0;
  return best.pvSan.slice(0, Math.max(BETTER_LINE_PLIES, missed));
}

/** What a move gets besides its score. An annotator's own mark stays, and so does all of an earlier review. */
export function additions(
  { nags, reason }: { nags: readonly number[]; reason?: string },
  judged: Judged,
): { nag?: number; reason?: string; better: string[] } {
  const nag = ERROR_NAGS[judged.judgement];
  if (nag === undefined || reason) return { better: [] };
  const hasMark = nags.some((own) => own <= LAST_MERIT_NAG);
  return { nag: hasMark ? undefined : nag, reason: reasonFor(judged), better: betterLine(judged) };
}
