// What a review says of a move, as marks on the board and beside the move.

import type { Arrow, Explanation, Judgement, Merit } from '../common/types.js';
import { ERROR_NAGS, PRAISE_NAGS } from './glyphs.js';

export type MoveClass = Judgement | Merit;
type Classed = { judgement: Judgement; merit?: Merit | undefined };

/** `wrong` is for a try that was not accepted. A book move has no sign, so that a style can give it a picture. */
export const BADGES: Record<MoveClass | 'wrong', { text: string; color: string }> = {
  brilliant: { text: '!!', color: '#08807c' },
  great: { text: '!', color: '#1f7f3a' },
  best: { text: '★', color: '#557d2c' },
  good: { text: '✓', color: '#5f7a5a' },
  book: { text: '', color: '#8a6642' },
  inaccuracy: { text: '?!', color: '#2478b5' },
  mistake: { text: '?', color: '#c77700' },
  blunder: { text: '??', color: '#d02f36' },
  wrong: { text: '✕', color: '#d02f36' },
};

export const classOf = ({ judgement, merit }: Classed): MoveClass => merit ?? judgement;

export const nagOf = ({ judgement, merit }: Classed): number | undefined =>
  merit ? PRAISE_NAGS[merit] : ERROR_NAGS[judgement];

/** A badge on the square that a move goes to. */
export function badgeOn(
  { uci }: { uci: string },
  name: keyof typeof BADGES,
): Record<'square' | 'name' | 'text' | 'color', string> {
  return { square: uci.slice(2, 4), name, ...BADGES[name] };
}

/** An explanation's arrows: red for what the opponent can do, and green for what was missed. */
export function arrowsOf({ kind, arrows }: Pick<Explanation, 'kind' | 'arrows'>): Arrow[] {
  return arrows.map((arrow) => ({ ...arrow, color: kind === 'allowed' ? 'red' : 'green' }));
}
