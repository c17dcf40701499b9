// How the site puts a game into words.

import type { Tags } from 'crosier/rules';
import { moveNumberOf, turnOf } from './fen.js';
import { DRAW, type Ending } from './game.js';

const PIECES: Record<string, string> = {
  K: 'king',
  Q: 'queen',
  R: 'rook',
  B: 'bishop',
  N: 'knight',
};
const SIGNS: Record<string, string> = {
  x: 'takes',
  '=': 'promotes to',
  '+': 'check',
  '#': 'checkmate',
};
const REASONS: Record<Ending['reason'], string> = {
  checkmate: 'by checkmate',
  stalemate: 'by stalemate',
  repetition: 'by threefold repetition',
  'fifty-moves': 'by the fifty-move rule',
  'insufficient-material': 'by insufficient material',
  resignation: 'by resignation',
  agreement: 'by agreement',
  time: 'on time',
};
const GLYPHS = [
  ...['', '!', '?', '!!', '??', '!?', '?!', '□', '', '', '='],
  ...['', '', '∞', '⩲', '⩱', '±', '∓', '+−', '−+'],
];

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
export const glyphOf = (nag: number): string => GLYPHS[nag] || ` $${nag}`;
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

export function describeEnding({ result, reason }: Ending): string {
  if (result !== DRAW) return `${result === '1-0' ? 'White' : 'Black'} wins ${REASONS[reason]}`;
  if (reason === 'time') return 'Draw: a flag fell, but the other side cannot mate';
  return `Draw ${REASONS[reason]}`;
}

/** A move as a screen reader should say it. */
export function spoken(san: string): string {
  const words = san
    .replace('O-O-O', 'castles long ')
    .replace('O-O', 'castles short ')
    .replace(/[KQRBN]/g, (letter) => `${PIECES[letter]} `);
  return words
    .replace(/[x=+#]/g, (sign) => ` ${SIGNS[sign]} `)
    .replace(/ +/g, ' ')
    .trim();
}

/** Such as `12.` or `12…`, for the move that is played from a position. */
export function moveNumber(fen: string): string {
  return `${moveNumberOf(fen)}${turnOf(fen) === 'white' ? '.' : '…'}`;
}

export function numberLine(sans: readonly string[], fen: string): string {
  const offset = Number(turnOf(fen) === 'black');
  const number = (san: string, index: number) => {
    if (index === 0) return `${moveNumber(fen)}\u00a0${san}`;
    const ply = index + offset;
    return ply % 2 === 0 ? `${moveNumberOf(fen) + ply / 2}.\u00a0${san}` : san;
  };
  return sans.map(number).join(' ');
}

/** Tenths appear when they matter. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return seconds < 10 ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

/** PGN writes question marks for what is not known. */
export function knownTag(value = ''): string {
  return value.replace(/\.?\?+/g, (marks) => (/^[\d.?]+$/.test(value) ? '' : marks));
}

export function titleOf(tags: Tags): string {
  const [white, black] = [tags.White, tags.Black].map(knownTag);
  if (white || black) return `${white || 'White'} – ${black || 'Black'}`;
  return knownTag(tags.Event) || 'Untitled';
}
