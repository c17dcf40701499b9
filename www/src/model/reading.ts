// What people paste, drop and open: a FEN, a game, or a file of many.

import type { Game, Tags } from 'crosier/rules';
import { rules } from './rules.js';
import { describeEnding } from './words.js';

/** Anything longer is taken for PGN. */
const MAX_FEN_BYTES = 1000;

export interface Start {
  fen: string;
  chess960: boolean;
}

export interface Listed {
  tags: Tags;
  /** What a search looks in. */
  words: string;
  read(): Game;
}

export function readFen(text: string, isKnown960 = false): Start {
  const chess960 = isKnown960 || rules.isChess960(text);
  return { fen: rules.normalizeFen(text, { chess960 }), chess960 };
}

/** Why no game can start from a position, if none can. */
export function whyUnplayable(start: Start): string | undefined {
  const { outcome } = rules.status(start);
  return outcome ? `This game is already over. ${describeEnding(outcome)}.` : undefined;
}

export function gameFrom({ fen, chess960 }: Start): Game {
  return { tags: chess960 ? { Variant: 'Chess960' } : {}, startFen: fen, moves: [] };
}

/** Throws if there is nothing to list. A listed game may still turn out to be faulty. */
export async function listGames(source: string | Blob): Promise<Listed[]> {
  const isShort = (typeof source === 'string' ? source.length : source.size) <= MAX_FEN_BYTES;
  const text = isShort ? await new Blob([source]).text() : '';
  if (/(\w\/\w.*){3}/s.test(text) && !/[[{]/.test(text)) {
    const game = gameFrom(readFen(text));
    return [toListed({ tags: game.tags, read: () => game })];
  }
  const games: Listed[] = [];
  for await (const game of rules.readPgn(source)) games.push(toListed(game));
  if (games.length === 0) throw new Error('it holds no game and no position');
  return games;
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function toListed({ tags, read }: Omit<Listed, 'words'>): Listed {
  return { tags, read, words: plain(Object.values(tags).join(' ')) };
}

/** The games whose tags hold every word, whatever the case and the accents. */
export function search(games: Listed[], query: string): Listed[] {
  const wanted = plain(query).split(/\s+/);
  return games.filter(({ words }) => wanted.every((word) => words.includes(word)));
}
