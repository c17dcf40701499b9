// Putting a game into words, for display and for screen readers.

import { moveNumberOf, opponent, ownerOf, piecesOf, ROLES, turnOf } from '../common/fen.js';
import type { GameMove, Judgement, Merit, Tags } from '../common/types.js';
import { DRAW, type Ending } from './state.js';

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
/** The classes of error, with their NAGs. */
export const ERROR_NAGS: Partial<Record<Judgement, number>> = {
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};
/** The merits that are praise, with their NAGs. */
export const PRAISE_NAGS: Partial<Record<Merit, number>> = { great: 1, brilliant: 3 };
const MOVE_MARKS = ['', '!', '?', '!!', '??', '!?', '?!'];
/** The signs of the other NAGs, each with its range of numbers. */
const GLYPHS = `□ 7-8, ☒ 9, = 10-12, ∞ 13, ⩲ 14, ⩱ 15, ± 16, ∓ 17, +− 18, −+ 19, +−− 20, −−+ 21,
  ⨀ 22-23, ○ 24-29, ⟳ 30-35, ↑ 36-39, → 40-41, =∞ 42-47, ⇆ 130-135, ⊕ 136-139, ∆ 140, ∇ 141, ⌓ 142,
  ≤ 143, = 144, RR 145, N 146, ○ 238, ⇔ 239, ⇗ 240, ⊞ 241, ⟫ 242, ⟪ 243, ✕ 244, ⊥ 245,
  ∟ 254, ⌋ 255`
  .split(/,\s+/)
  .map((entry) => entry.split(/[ -]/))
  .map(([glyph, first, last = first]) => ({ glyph, first: Number(first), last: Number(last) }));

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

/** The text that shows a NAG after a move. A NAG without a sign is shown by its number. */
export function glyphOf(nag: number): string {
  const known = GLYPHS.find(({ first, last }) => nag >= first && nag <= last);
  return MOVE_MARKS[nag] ?? ` ${known?.glyph ?? `$${nag}`}`;
}

export function describeEnding({ result, reason }: Ending): string {
  if (result !== DRAW) return `${result === '1-0' ? 'White' : 'Black'} wins ${REASONS[reason]}`;
  if (reason === 'time') return 'Draw: a flag fell, but the other side cannot mate';
  return `Draw ${REASONS[reason]}`;
}

/** A move and its side, as a screen reader should say them. */
export function announced({ san, fen }: GameMove): string {
  return `${opponent(turnOf(fen))}: ${spoken(san)}`;
}

function spoken(san: string): string {
  const words = san
    .replace('O-O-O', 'castles long ')
    .replace('O-O', 'castles short ')
    .replace(/[KQRBN]/g, (letter) => `${ROLES[letter.toLowerCase()]} `);
  return words
    .replace(/[x=+#]/g, (sign) => ` ${SIGNS[sign]} `)
    .replace(/ +/g, ' ')
    .trim();
}

/** The number of the move that is played from a position, such as `12.` or `12…`. */
export function moveNumber(fen: string): string {
  return `${moveNumberOf(fen)}${turnOf(fen) === 'white' ? '.' : '…'}`;
}

/** A tag's value without the question marks that PGN writes for what is unknown. */
export function knownTag(value = ''): string {
  return value.replace(/\.?\?+/g, (marks) => (/^[\d.?]+$/.test(value) ? '' : marks));
}

export function titleOf(tags: Tags): string {
  const [white, black] = [tags.White, tags.Black].map(knownTag);
  if (white || black) return `${white || 'White'} – ${black || 'Black'}`;
  return knownTag(tags.Event) || 'Untitled';
}

/** The name of a piece such as `wn`. */
export function pieceName([color, role]: string): string {
  return `${color === 'w' ? 'white' : 'black'} ${ROLES[role]}`;
}

/** Lists each side's pieces for a screen reader, the king first. */
export function describePosition(fen: string): string {
  const pieces = [...piecesOf(fen)];
  const list = (side: string) =>
    Object.entries(ROLES)
      .flatMap(([wanted, role]) =>
        pieces
          .filter(([, letter]) => ownerOf(letter) === side && letter.toLowerCase() === wanted)
          .map(([square]) => `${role} ${square}`),
      )
      .join(', ') || 'nothing';
  return `Chess position. White: ${list('white')}. Black: ${list('black')}.`;
}
