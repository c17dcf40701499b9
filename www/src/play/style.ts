// How a character departs from the plain level of its rating.

import type { BestMove, Engine, Position } from 'crosier';
import { START_FEN } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { rules } from '../app/rules.js';
import type { Character } from './characters.js';

/** At each move a character may leave its lines, so that its games vary. */
const BOOK_CHANCE = 0.9;
/** A character follows its taste only between moves this close in centipawns, so it keeps its rating. */
const AS_GOOD = 60;
/** Below this, there is no time to draw a second move. */
const HURRY_MS = 15_000;

type Played = Exclude<BestMove, { move: null }>;

/** An engine's `bestMove`, for a character who plays this side. Each move is still one of the level's. */
export function inStyle(
  bestMove: Engine['bestMove'],
  character: Character,
  side: Side,
  random = Math.random,
): Engine['bestMove'] {
  return async (request = {}) => {
    const draw = (searchMoves?: string[]) =>
      bestMove({ ...request, searchMoves, seed: Math.floor(random() * 2 ** 31) });
    const book = bookMoves(character.openings[side], request);
    if (book.length > 0 && random() < BOOK_CHANCE) return draw(book);

    const first = await draw();
    const isHurried = (request.clock?.[side] ?? Infinity) < HURRY_MS;
    if (first.move === null || isHurried || isLiked(character, side, request, first)) return first;
    const second = (await draw()) as Played;
    return isAsGood(first, second) && isLiked(character, side, request, second) ? second : first;
  };
}

/** The next move of each line that the game has followed so far. */
function bookMoves(lines: string[], { fen = START_FEN, moves = [], chess960 }: Position): string[] {
  if (fen !== START_FEN || chess960) return [];
  let open = lines.map((line) => line.split(' '));
  for (const [ply, move] of moves.entries()) {
    const { san } = rules.play({ moves: moves.slice(0, ply) }, move);
    open = open.filter((line) => line[ply] === san);
    if (open.length === 0) return [];
  }
  return [...new Set(open.flatMap((line) => line[moves.length] ?? []))];
}

export function isLiked(
  character: Character,
  side: Side,
  { fen, moves, chess960 }: Position,
  { move }: { move: string },
): boolean {
  const played = rules.play({ fen, moves, chess960 }, move);
  const rank = Number(played.to[1]);
  return character.likes(played, side === 'white' ? rank : 9 - rank);
}

function isAsGood({ score: one }: Played, { score: other }: Played): boolean {
  return one.type === 'cp' && other.type === 'cp' && Math.abs(one.value - other.value) <= AS_GOOD;
}
