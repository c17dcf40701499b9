// What people paste, drop and open: a FEN, a game, or a file of many.

import type { Game, Tags } from 'crosier/rules';
import { piecesOf } from './fen.js';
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

/** A FEN does not name its variant. Castling that only Chess960 allows shows it, unless it is stale. */
export function readFen(text: string, chess960 = false): Start {
  const fen = rules.normalizeFen(text, { chess960 });
  const as960 = rules.normalizeFen(text, { chess960: true });
  const isPlain = chess960 || (as960 === fen && rules.normalizeFen(fen) === fen);
  if (isPlain) return { fen, chess960 };
  const namesFiles = as960 === fen;
  return namesFiles || hasMirroredRooks(as960) ? { fen: as960, chess960: true } : { fen, chess960 };
}

/** Whether both sides keep all rights, with kings and rooks that face each other. */
function hasMirroredRooks(fen: string): boolean {
  const pieces = piecesOf(fen);
  const home = (rank: number) =>
    [...'abcdefgh'].map((file) =>
      pieces
        .get(file + rank)
        ?.match(/[kr]/i)?.[0]
        .toLowerCase(),
    );
  return fen.split(' ')[2].length === 4 && `${home(1)}` === `${home(8)}`;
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
