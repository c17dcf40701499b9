// How the site puts a game into words.

import { moveNumber, moveNumberOf, turnOf } from 'crosier/game';

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function numberLine(sans: readonly string[], fen: string): string {
  const offset = Number(turnOf(fen) === 'black');
  const number = (san: string, index: number) => {
    if (index === 0) return `${moveNumber(fen)}\u00a0${san}`;
    const ply = index + offset;
    return ply % 2 === 0 ? `${moveNumberOf(fen) + ply / 2}.\u00a0${san}` : san;
  };
  return sans.map(number).join(' ');
}

/** Formats a clock's time, with tenths of a second under ten seconds. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return seconds < 10 ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}
