// Putting a game into words, for display and for screen readers.

import { moveNumberOf, opponent, ownerOf, piecesOf, ROLES, turnOf } from '../common/fen.js';
import type { Ending, GameMove, Side, Tags } from '../common/types.js';
import { english, type Language } from '../messages/language.js';
import type { Comment } from './comment.js';
import { DRAW } from './state.js';
import type { MoveNode } from './tree.js';

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

/** Says how a game has ended, such as "White wins by checkmate". */
export function describeEnding({ result, reason }: Ending, language: Language = english): string {
  const side = result === '1-0' ? 'white' : 'black';
  if (result !== DRAW) return language.say('wins', { side, ending: reason });
  return language.say(reason === 'time' ? 'drawnOnTime' : 'drawn', { ending: reason });
}

/** A move and its side, as a screen reader should say them. */
export function announced({ san, fen }: GameMove, language: Language = english): string {
  const words = san
    .replace(/O-O(-O)?|[KQRBNx=+#]/g, (sign) => {
      const role = ROLES[sign.toLowerCase()];
      return ` ${language.say(role ? `term.${role}` : `spoken.${sign}`)} `;
    })
    .replace(/ +/g, ' ')
    .trim();
  return language.say('announced', { side: opponent(turnOf(fen)), words });
}

/** The number of the move that is played from a position, such as `12.` or `12…`. */
export function moveNumber(fen: string): string {
  return `${moveNumberOf(fen)}${turnOf(fen) === 'white' ? '.' : '…'}`;
}

/** Writes moves in SAN with their numbers, such as `2… Nc6 3. Bb5`. `fen` is the position before them. */
export function numberLine(
  sans: readonly string[],
  fen: string,
  language: Language = english,
): string {
  const offset = Number(turnOf(fen) === 'black');
  const number = (san: string, index: number) => {
    if (index === 0) return `${moveNumber(fen)}\u00a0${san}`;
    const ply = index + offset;
    return ply % 2 === 0 ? `${moveNumberOf(fen) + ply / 2}.\u00a0${san}` : san;
  };
  return language.move(sans.map(number).join(' '));
}

/** Formats a clock's time, with tenths of a second under ten seconds. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return seconds < 10 ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

/** A comment's words and a review's sentence in it, without its commands. */
export function wordsOf({ text, reason }: Comment, language: Language = english): string {
  const [, judgement, sentence] = reason?.match(/(\w+)\.\s(.*)/s) ?? [];
  const stored = reason && language.say('storedReason', { judgement, sentence });
  return [text, stored].filter(Boolean).join(' ');
}

/** The words before and after a move. */
export function wordsAt({ commentBefore, comment }: MoveNode, language?: Language): string {
  return `${wordsOf(commentBefore, language)} ${wordsOf(comment, language)}`.trim();
}

/** A tag's value without the question marks that PGN writes for what is unknown. */
export function knownTag(value = ''): string {
  return value.replace(/\.?\?+/g, (marks) => (/^[\d.?]+$/.test(value) ? '' : marks));
}

export function titleOf(tags: Tags, language: Language = english): string {
  const [white, black] = [tags.White, tags.Black].map(knownTag);
  if (!white && !black) return knownTag(tags.Event) || language.say('untitled');
  return `${white || language.say('white')} – ${black || language.say('black')}`;
}

/** The name of a piece such as `wn`. */
export function pieceName(piece: string, language: Language = english): string {
  return language.say(`piece.${piece}`);
}

/** Lists each side's pieces for a screen reader, the king first. */
export function describePosition(fen: string, language: Language): string {
  const pieces = [...piecesOf(fen)];
  const list = (side: Side) =>
    Object.entries(ROLES)
      .flatMap(([wanted, piece]) =>
        pieces
          .filter(([, letter]) => ownerOf(letter) === side && letter.toLowerCase() === wanted)
          .map(([square]) => language.say('pieceOn', { piece, square })),
      )
      .join(', ') || language.say('nothing');
  return language.say('position', { white: list('white'), black: list('black') });
}
