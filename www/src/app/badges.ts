// The classes of moves, as badges on the board and beside their names.

import type { Judgement, Merit } from 'crosier';
import type { Badge } from 'crosier/board';
import { ERROR_NAGS, PRAISE_NAGS } from 'crosier/game';
import type { JudgedMove } from 'crosier/rules';

export type MoveClass = Judgement | Merit;
type Classed = Pick<JudgedMove, 'judgement' | 'merit'>;

/** `wrong` is for a try that was not accepted. A book move has a picture, from `review.css`. */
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
export function badgeOn({ uci }: { uci: string }, name: keyof typeof BADGES): Badge {
  return { square: uci.slice(2, 4), name, ...BADGES[name] };
}
