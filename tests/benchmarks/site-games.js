// Games between the site's own opponents, for the benchmarks of its characters and its rating.

import { createEngine } from 'crosier';
import { rules, startRules } from '../../www/src/app/rules.ts';
import { inStyle } from '../../www/src/play/style.ts';
import { seeded } from '../support/random.js';

await startRules();
export const engine = await createEngine();

const draw = seeded(1);
const random = () => draw(2 ** 30) / 2 ** 30;

/** A player is a plain level's rating, or a character. */
function moverOf(player, side) {
  const plain = (request) => engine.bestMove({ seed: draw(2 ** 30), ...request });
  const bestMove = player.name ? inStyle(plain, player, side, random) : plain;
  return (position) => bestMove({ ...position, elo: player.elo ?? player });
}

/** Plays a game to its end on the board, and returns the first player's score and the moves. */
export async function playGame(first, second, isFirstWhite) {
  const [white, black] = isFirstWhite ? [first, second] : [second, first];
  const movers = [moverOf(white, 'white'), moverOf(black, 'black')];
  const moves = [];
  for (;;) {
    const { outcome } = rules.status({ moves });
    const score = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 }[outcome?.result];
    if (outcome) return { score: isFirstWhite ? score : 1 - score, moves };
    moves.push((await movers[moves.length % 2]({ moves })).move);
  }
}
