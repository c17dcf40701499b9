// The rating that the site gives a level after 30 games against the suggested opponents:
// npx tsx my-rating.js [RUNS]. Each run starts from the answer "I play often".

import { ratingHistory, suggestedFor } from '../../www/src/play/rating.ts';
import { engine, playGame } from './site-games.js';
import { printTable } from './support.js';

const FIRST_RATING = 1200;
const GAMES = 30;
const runs = Number(process.argv[2] ?? 5);

async function ratingOf(level) {
  const results = [];
  const rating = () => ratingHistory(FIRST_RATING, results).at(-1).rating;
  for (let game = 0; game < GAMES; game++) {
    const opponent = suggestedFor(rating());
    const { score } = await playGame(level, opponent, game % 2 === 0);
    results.push({ level: opponent.elo, score });
  }
  return rating();
}

const rows = [];
for (const level of [800, 1400, 2000]) {
  const ratings = [];
  for (let run = 0; run < runs; run++) ratings.push(await ratingOf(level));
  rows.push([level, ratings.join(', ')]);
  console.error(rows.at(-1).join(': '));
}
printTable(['Level', 'Ratings'], rows);
engine.terminate();
