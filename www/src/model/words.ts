// How the site puts a game into words.

import type { Move, Tags } from 'crosier/rules';
import { moveNumberOf, opponent, turnOf } from './fen.js';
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
const MERITS = ['', '!', '?', '!!', '??', '!?', '?!'];
/** The signs of the other NAGs, with their numbers. Most have one for each side and degree. */
const GLYPHS = `□ 7-8, ☒ 9, = 10-12, ∞ 13, ⩲ 14, ⩱ 15, ± 16, ∓ 17, +− 18, −+ 19, +−− 20, −−+ 21,
  ⨀ 22-23, ○ 24-29, ⟳ 30-35, ↑ 36-39, → 40-41, =∞ 42-47, ⇆ 130-135, ⊕ 136-139, ∆ 140, ∇ 141, ⌓ 142,
  ≤ 143, = 144, RR 145, N 146, ○ 238, ⇔ 239, ⇗ 240, ⊞ 241, ⟫ 242, ⟪ 243, ✕ 244, ⊥ 245,
  ∟ 254, ⌋ 255`
  .split(/,\s+/)
  .map((entry) => entry.split(/[ -]/))
  .map(([glyph, first, last = first]) => ({ glyph, first: Number(first), last: Number(last) }));

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

/** A NAG as it follows a move. One that has no sign keeps its number. */
export function glyphOf(nag: number): string {
  const known = GLYPHS.find(({ first, last }) => nag >= first && nag <= last);
  return MERITS[nag] ?? ` ${known?.glyph ?? `$${nag}`}`;
}

export function describeEnding({ result, reason }: Ending): string {
  if (result !== DRAW) return `${result === '1-0' ? 'White' : 'Black'} wins ${REASONS[reason]}`;
  if (reason === 'time') return 'Draw: a flag fell, but the other side cannot mate';
  return `Draw ${REASONS[reason]}`;
}

/** A move and its side, as a screen reader should say them. */
export function announced({ san, fen }: Move): string {
  return `${opponent(turnOf(fen))}: ${spoken(san)}`;
}

function spoken(san: string): string {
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
