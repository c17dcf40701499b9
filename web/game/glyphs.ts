// Numeric annotation glyphs (NAGs), and the signs that show them.

import type { Judgement, Merit } from '../common/types.js';

/** The classes of error, with their NAGs. */
export const ERROR_NAGS: Partial<Record<Judgement, number>> = {
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};
/** The merits that are praise, with their NAGs. */
export const PRAISE_NAGS: Partial<Record<Merit, number>> = { great: 1, brilliant: 3 };
const MOVE_MARKS = ['', '!', '?', '!!', '??', '!?', '?!'];
/** The signs of the other NAGs, each with its range of numbers. Many fonts lack ⩲ and ⩱. */
const GLYPHS = `□ 7-8, ☒ 9, = 10-12, ∞ 13, += 14, =+ 15, ± 16, ∓ 17, +− 18, −+ 19, +−− 20, −−+ 21,
  ⨀ 22-23, ○ 24-29, ⟳ 30-35, ↑ 36-39, → 40-41, =∞ 42-47, ⇆ 130-135, ⊕ 136-139, ∆ 140, ∇ 141, ⌓ 142,
  ≤ 143, = 144, RR 145, N 146, ○ 238, ⇔ 239, ⇗ 240, ⊞ 241, ⟫ 242, ⟪ 243, ✕ 244, ⊥ 245,
  ∟ 254, ⌋ 255`
  .split(/,\s+/)
  .map((entry) => entry.split(/[ -]/))
  .map(([glyph, first, last = first]) => ({ glyph, first: Number(first), last: Number(last) }));

/** The text that shows a NAG after a move. A NAG without a sign is shown by its number. */
export function glyphOf(nag: number): string {
  const known = GLYPHS.find(({ first, last }) => nag >= first && nag <= last);
  return MOVE_MARKS[nag] ?? ` ${known?.glyph ?? `$${nag}`}`;
}

/** Whether a NAG says how good a move is. A move has only one such mark. */
export const isMoveMark = (nag: number): boolean => nag < MOVE_MARKS.length;

/** Whether a NAG says who stands better. A move has only one of these too. */
export const isAssessment = (nag: number): boolean => nag >= 10 && nag <= 21;
