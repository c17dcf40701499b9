// How the page puts a game into words.

import type { Score } from 'crosier';
import type { Outcome } from 'crosier/rules';

const DRAWS = {
  stalemate: 'stalemate',
  repetition: 'threefold repetition',
  'fifty-moves': 'the fifty-move rule',
  'insufficient-material': 'insufficient material',
};

export function describeOutcome({ result, reason }: Outcome): string {
  if (reason !== 'checkmate') return `Draw by ${DRAWS[reason]}`;
  return `${result === '1-0' ? 'White' : 'Black'} wins by checkmate`;
}

export function formatScore({ type, value }: Score): string {
  const sign = value > 0 ? '+' : value < 0 ? '−' : '';
  return sign + (type === 'mate' ? `M${Math.abs(value)}` : (Math.abs(value) / 100).toFixed(2));
}

/** Numbers a line that starts after this many plies of a game. */
export function numberLine(sans: readonly string[], pliesBefore: number): string {
  const number = (san: string, index: number) => {
    const ply = pliesBefore + index;
    const dots = ply % 2 === 0 ? '.' : index === 0 ? '…' : undefined;
    return dots ? `${Math.floor(ply / 2) + 1}${dots}\u00a0${san}` : san;
  };
  return sans.map(number).join(' ');
}
