// What was played in a position in the user's own games. It reads only the games' entries.

import type { Move } from 'crosier/rules';
import { KEY_HASH_LENGTH, keyHash } from '../app/hash.js';
import { type MyGame, type Outcome, outcomeOf } from '../library/index.js';

export interface Tally extends Record<Outcome, number> {
  /** It also counts the games that have no result. */
  games: number;
}

/**
 * The tally of each move that was played, by its UCI notation. A game counts where it first reached
 * the position, by any order of moves.
 */
export function tallyMoves(games: MyGame[], fen: string, legal: Move[]): Map<string, Tally> {
  const wanted = `${keyHash(fen)} `;
  const movesByHash = new Map(legal.map((move) => [keyHash(move.fen), move.uci]));
  const tallies = new Map<string, Tally>();
  for (const game of games) {
    const found = game.keyHashes.indexOf(wanted);
    if (found < 0) continue;
    const next = found + wanted.length;
    const uci = movesByHash.get(game.keyHashes.slice(next, next + KEY_HASH_LENGTH));
    if (!uci) continue;
    const tally = tallies.get(uci) ?? { games: 0, won: 0, drawn: 0, lost: 0 };
    const outcome = outcomeOf(game);
    tally.games++;
    if (outcome) tally[outcome]++;
    tallies.set(uci, tally);
  }
  return tallies;
}

/** The user's share of the points, if any of the games has a result. */
export function scoreOf({ won, drawn, lost }: Tally): number | undefined {
  const finished = won + drawn + lost;
  return finished > 0 ? (won + drawn / 2) / finished : undefined;
}
