import { turnOf } from '../common/fen.js';
import type { Outcome, Score } from '../common/types.js';

/** A lead of this many centipawns fills three quarters of the way to the end of the bar. */
const BAR_SCALE = 400;

/** White's advantage in a position, from -1 to 1. */
export function advantage({ type, value }: Score, fen: string): number {
  if (type === 'cp') return Math.tanh(value / BAR_SCALE);
  return Math.sign(value) || (turnOf(fen) === 'white' ? -1 : 1);
}

/** The score of a game that has ended on the board. */
export function finalScore({ reason }: Outcome): Score {
  return { type: reason === 'checkmate' ? 'mate' : 'cp', value: 0 };
}

export function formatScore({ type, value }: Score): string {
  const sign = value > 0 ? '+' : value < 0 ? '−' : '';
  if (type === 'cp') return sign + (Math.abs(value) / 100).toFixed(2);
  return value === 0 ? 'Mate' : `${sign}M${Math.abs(value)}`;
}
