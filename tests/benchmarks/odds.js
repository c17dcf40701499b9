// Fits the chances that a score stands for to the PGN of a match against itself: node odds.js FILE
//
// The engine's scale is right when an even chance to win comes out at 100 centipawns.

import { readFileSync } from 'node:fs';
import { loadRules } from 'crosier/rules';

const rules = await loadRules();
/** For each score in centipawns, how many of its movers lost, drew and won. */
const results = new Map();
for await (const listed of rules.readPgn(readFileSync(process.argv[2]))) {
  const forWhite = ['0-1', '1/2-1/2', '1-0'].indexOf(listed.tags.Result);
  // Long drawn endings would outvote all other positions.
  for (const { comment, fen } of listed.read().moves.slice(0, 120)) {
    const score = Math.round(100 * Number.parseFloat(comment));
    if (!(Math.abs(score) <= 400)) continue;
    if (!results.has(score)) results.set(score, [0, 0, 0]);
    results.get(score)[fen.includes(' b ') ? forWhite : 2 - forWhite]++;
  }
}

function logLikelihood(even, spread) {
  const chance = (score) => 1 / (1 + Math.exp((even - score) / spread));
  let sum = 0;
  for (const [score, [losses, draws, wins]] of results) {
    const [loss, win] = [chance(-score), chance(score)];
    sum += losses * Math.log(loss) + draws * Math.log(1 - loss - win) + wins * Math.log(win);
  }
  return sum;
}

let best = { likelihood: -Infinity };
for (let even = 30; even <= 250; even++) {
  for (let spread = 15; spread <= 150; spread++) {
    const likelihood = logLikelihood(even, spread);
    if (likelihood > best.likelihood) best = { even, spread, likelihood };
  }
}
console.log(`An even chance at ${best.even} centipawns, with a spread of ${best.spread}`);
