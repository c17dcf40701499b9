// Fits the chances that a score stands for to games of the engine against itself.
//
// The engine's scale is right when an even chance to win comes out at 100 centipawns.

import { NATIVE } from '../../support/programs.js';
import { startUci } from '../support.js';
import { nativeGames } from './forfeits.js';
import { isWhites } from './match.js';

/** For each score in centipawns, how many of its movers lost, drew and won. */
function resultsByScore(games) {
  const results = new Map();
  // A forfeit says nothing of the scores before it.
  for (const { tags, moves } of games.filter(({ tags }) => tags.Termination === 'normal')) {
    const forWhite = ['0-1', '1/2-1/2', '1-0'].indexOf(tags.Result);
    // Long drawn endings would outvote all other positions.
    for (const move of moves.slice(0, 120)) {
      const score = Math.round(100 * Number.parseFloat(move.comment));
      if (!(Math.abs(score) <= 400)) continue;
      if (!results.has(score)) results.set(score, [0, 0, 0]);
      results.get(score)[isWhites(move) ? forWhite : 2 - forWhite]++;
    }
  }
  return results;
}

function logLikelihood(results, even, spread) {
  const chance = (score) => 1 / (1 + Math.exp((even - score) / spread));
  let sum = 0;
  for (const [score, [losses, draws, wins]] of results) {
    const [loss, win] = [chance(-score), chance(score)];
    sum += losses * Math.log(loss) + draws * Math.log(1 - loss - win) + wins * Math.log(win);
  }
  return sum;
}

/** The score of an even chance to win, and the spread, in the centipawns that the engine shows. */
export async function fitOdds(options) {
  const { games, processor } = await nativeGames(options);
  const results = resultsByScore(games);
  let best = { likelihood: -Infinity };
  for (let even = 30; even <= 250; even++) {
    for (let spread = 15; spread <= 150; spread++) {
      const likelihood = logLikelihood(results, even, spread);
      if (likelihood > best.likelihood) best = { even, spread, likelihood };
    }
  }
  return { ...best, processor };
}

/** The engine does not print its spread, but one score with its chance to win gives it away. */
async function ownSpread() {
  const engine = startUci([NATIVE]);
  const lines = await engine.ask('setoption name UCI_ShowWDL value true\ngo depth 8', 'bestmove');
  engine.quit();
  const [, score, wins] = lines.at(-2).match(/ cp (-?\d+) wdl (\d+)/);
  return Math.round((100 - score) / Math.log(1000 / wins - 1));
}

export async function* odds(options) {
  const { even, spread, processor } = await fitOdds(options);
  yield {
    name: 'odds',
    head: ['Shown centipawns', 'An even chance', 'The spread'],
    rows: [
      ["By the network's file", 100, await ownSpread()],
      ['Fitted to the games', even, spread],
    ],
    processor,
  };
}
