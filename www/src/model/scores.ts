import type { Score } from 'crosier';
import type { Outcome } from 'crosier/rules';
import { turnOf } from './fen.js';

/** A lead of this many centipawns fills three quarters of the way to the end of the bar. */
const BAR_SCALE = 400;
const EVAL_COMMAND = /\[%eval\s+(#?)([+-]?\d+(?:\.\d+)?)(?:,\d+)?\]\s*/;

/** White's standing in a position, from -1 to 1. */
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

/** Takes a PGN comment's `[%eval 0.25]` or `[%eval #-3]` out of it. */
export function splitScore(text = ''): { score?: Score; comment: string } {
  const [, mate, number] = text.match(EVAL_COMMAND) ?? [];
  if (number === undefined) return { comment: text };
  const value = Math.round(Number(number) * (mate ? 1 : 100));
  const comment = text.replace(EVAL_COMMAND, '').trim();
  return { score: { type: mate ? 'mate' : 'cp', value }, comment };
}

export function joinScore(score: Score | undefined, comment: string): string | undefined {
  const number =
    score?.type === 'cp' ? (score.value / 100).toFixed(2) : score?.value && `#${score.value}`;
  return [number && `[%eval ${number}]`, comment].filter(Boolean).join(' ') || undefined;
}
