// Reading what people paste, drop and open: a FEN, a game, or a file of many.

import type { CrosierError, Position } from 'crosier';
import { describeEnding, joinComments } from 'crosier/game';
import type { Game, GameMove, Tags } from 'crosier/rules';
import { rules } from './rules.js';

/** Anything longer is taken for PGN. */
const MAX_FEN_BYTES = 1000;

export interface Start {
  fen: string;
  chess960: boolean;
}

export interface Listed {
  tags: Tags;
  /** The text that a search looks in. */
  words: string;
  read(): Game;
}

export function readFen(text: string, isKnown960 = false): Start {
  const chess960 = isKnown960 || rules.isChess960(text);
  return { fen: rules.normalizeFen(text, { chess960 }), chess960 };
}

/** Why no game can start from a position, if none can. */
export function whyUnplayable(start: Position): string | undefined {
  const { outcome } = rules.status(start);
  return outcome ? `This game is already over. ${describeEnding(outcome)}.` : undefined;
}

export function gameFrom({ fen, chess960 }: Start): Game {
  return { tags: chess960 ? { Variant: 'Chess960' } : {}, startFen: fen, moves: [] };
}

/** Lists the games in a PGN, or the position of a FEN. Throws if there is none. A listed game may be faulty. */
export async function listGames(source: string | Blob, encoding?: string): Promise<Listed[]> {
  const isShort = (typeof source === 'string' ? source.length : source.size) <= MAX_FEN_BYTES;
  const text = isShort ? await new Blob([source]).text() : '';
  if (/(\w\/\w.*){3}/s.test(text) && !/[[{]/.test(text)) {
    const game = gameFrom(readFen(text));
    return [toListed({ tags: game.tags, read: () => game })];
  }
  const games: Listed[] = [];
  for await (const game of rules.readPgn(source, { encoding })) games.push(toListed(game));
  if (games.length === 0) throw new Error('it holds no game and no position');
  return games;
}

/** The readable part of a faulty game, if it has a move. Its last comment names the fault. */
export function salvage(error: unknown): Game | undefined {
  const { partial, message } = error as CrosierError;
  if (!partial) return;
  const { moves } = withoutSquares(partial);
  const last = moves[moves.length - 1];
  const comment = joinComments(last.comment, `The rest cannot be read (${message}).`);
  return { ...partial, moves: [...moves.slice(0, -1), { ...last, comment }] };
}

/** Normalizes text for searching: accents, case, dashes, "½" and the separators of dates. */
export function searchForm(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replaceAll('½', '1/2')
    .replace(/(?<=\d{4}|\d{4}[./-]\d\d)[/-]/g, '.')
    .toLowerCase();
}

export const wordsOf = (tags: Tags): string => searchForm(Object.values(tags).join(' '));

function toListed({ tags, read }: Omit<Listed, 'words'>): Listed {
  return { tags, read: () => withoutSquares(read()), words: wordsOf(tags) };
}

/** Drops each move's squares and pieces, which would add a third to the size of a stored game. */
function withoutSquares(game: Game): Game {
  return { ...game, moves: game.moves.map(stripped) };
}

/** A rest pattern would be shorter, and takes a tenth of a large import's time. */
function stripped({
  uci,
  san,
  fen,
  commentBefore,
  comment,
  nags,
  clockMs,
  variations,
}: GameMove): GameMove {
  const move: GameMove = { uci, san, fen };
  if (commentBefore !== undefined) move.commentBefore = commentBefore;
  if (comment !== undefined) move.comment = comment;
  if (nags) move.nags = nags;
  if (clockMs !== undefined) move.clockMs = clockMs;
  if (variations) move.variations = variations.map((line) => line.map(stripped));
  return move;
}

/** The games whose tags hold every word, however it is spelt. */
export function search<Found extends { words: string }>(games: Found[], query: string): Found[] {
  const wanted = searchForm(query).split(/\s+/);
  return games.filter(({ words }) => wanted.every((word) => words.includes(word)));
}
