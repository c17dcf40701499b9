// Checking what is to be added to a repertoire, before any of it is stored.

import { messageOf, START_FEN } from 'crosier/game';
import type { Game } from 'crosier/rules';
import { positionKey } from '../app/hash.js';
import { listGames } from '../app/reading.js';
import { rules } from '../app/rules.js';
import { Repertoire } from '../storage/repertoire.js';

const MAX_GAMES = 2000;
const MAX_BYTES = 8 * 2 ** 20;

/** All the games of a PGN. Throws, and names the game, if one is faulty. */
export async function readLines(file: Blob): Promise<Game[]> {
  if (file.size > MAX_BYTES) throw new Error('the file is larger than 8 MiB');
  const listed = await listGames(file);
  if (listed.length > MAX_GAMES) throw new Error('the file has more than 2,000 games');
  const games = listed.map(({ read }, index) => inGame(index, read));
  if (games.every(({ moves }) => moves.length === 0)) throw new Error('the file has no moves');
  return games;
}

/** Returns a repertoire with these games added, as one game. Throws if any cannot be added. */
export function withGames(repertoire: Repertoire, games: Game[]): Game {
  const grown = new Repertoire(repertoire.side, repertoire.game);
  const isUsual = ({ startFen }: Game) => positionKey(startFen) === positionKey(START_FEN);
  // A chapter of a study may start from a position that a later one leads to.
  const order = [...games.entries()].sort(
    ([, a], [, b]) => Number(isUsual(b)) - Number(isUsual(a)),
  );
  for (const [index, game] of order) {
    inGame(index, () => {
      if (rules.isChess960(game)) throw new Error('it is a game of Chess960');
      grown.merge(game);
    });
  }
  grown.checkSize();
  return grown.game;
}

function inGame<Result>(index: number, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`in game ${index + 1}, ${messageOf(cause)}`, { cause });
  }
}
