// Rates the levels by one fit over a tournament with Stockfish 15.1, anchored on its labels.
//
//     node calibrate.js STOCKFISH BOOK [GAMES_AT_ONCE]
//
// Results are kept in target/, under the binary's hash, so a stopped run goes on.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { NATIVE, output, path } from '../support/programs.js';
import { printTable } from './support.js';

const [stockfish, book, concurrency = '2'] = process.argv.slice(2);
const LEVELS = Array.from({ length: 14 }, (_, step) => 400 + 200 * step);
/** Stockfish's labels, each with the two levels that are about its match. */
const OPPONENTS = {
  1400: [1000, 1200],
  1800: [1600, 1800],
  2200: [2400, 2600],
  2600: [2800, 3000],
};
const ANCHORS = Object.keys(OPPONENTS).map(Number);
const ELO_PER_LOGIT = 400 / Math.LN10;

const ours = (elo) => ({ name: `Crosier ${elo}`, program: NATIVE, elo });
const theirs = (elo) => ({ name: `Stockfish ${elo}`, program: stockfish, elo });
/** The high levels think for longer, so they play fewer games. */
const gamesAt = (elo) => (elo > 2400 ? 80 : elo > 1800 ? 240 : 400);
const players = [...LEVELS.map(ours), ...ANCHORS.map(theirs)];
const pairings = [
  ...ANCHORS.flatMap((elo) => OPPONENTS[elo].map((level) => [ours(level), theirs(elo), 26])),
  ...LEVELS.slice(1).map((elo) => [ours(elo), ours(elo - 200), gamesAt(elo)]),
];

const folder = path(
  'target/calibration',
  createHash('sha256').update(readFileSync(NATIVE)).digest('hex'),
);
mkdirSync(folder, { recursive: true });

/** How many pairs of games gave the first side 0, ½, 1, 1½ and 2 points. */
function play([first, second, games], seed) {
  const saved = `${folder}/${first.name} - ${second.name}`;
  if (!existsSync(saved)) {
    const flags = `--tc 10+0.1 --games ${games} --seed ${seed} --concurrency ${concurrency} --option UCI_LimitStrength=true`;
    // Only strong players can be trusted to win what is won.
    const isAdjudicated = Math.min(first.elo, second.elo) >= 2000 && second.program === NATIVE;
    const levels = [
      '--first-option',
      `UCI_Elo=${first.elo}`,
      '--second-option',
      `UCI_Elo=${second.elo}`,
    ];
    writeFileSync(
      saved,
      output([
        NATIVE,
        'match',
        first.program,
        second.program,
        '--book',
        book,
        ...flags.split(' '),
        ...levels,
        ...(isAdjudicated ? ['--resign', '600', '--draw', '10'] : []),
      ]),
    );
  }
  const summary = readFileSync(saved, 'utf8');
  console.error(`${first.name} against ${second.name}: ${summary.split('\n').slice(1).join('; ')}`);
  return JSON.parse(summary.match(/\[.*\]/)[0]);
}

/** The ratings under which each player's expected points are those that it scored. */
function fit(results) {
  const ratings = Object.fromEntries(players.map(({ name, elo }) => [name, elo]));
  for (let step = 0; step < 3000; step++) {
    const changes = pairings.map(([first, second, games], index) => {
      const points = results[index].reduce((sum, pairs, halves) => sum + (pairs * halves) / 2, 0);
      return (
        points -
        games / (1 + Math.exp((ratings[second.name] - ratings[first.name]) / ELO_PER_LOGIT))
      );
    });
    for (const [index, [first, second]] of pairings.entries()) {
      ratings[first.name] += changes[index] / 2;
      ratings[second.name] -= changes[index] / 2;
    }
  }
  const shift =
    ANCHORS.reduce((sum, elo) => sum + elo - ratings[theirs(elo).name], 0) / ANCHORS.length;
  return players.map(({ name }) => ratings[name] + shift);
}

function resample(counts) {
  const pairs = counts.flatMap((count, halves) => Array(count).fill(halves));
  const drawn = pairs.map(() => pairs[Math.floor(Math.random() * pairs.length)]);
  return counts.map((_, halves) => drawn.filter((pair) => pair === halves).length);
}

const results = pairings.map(play);
const resampled = Array.from({ length: 200 }, () => fit(results.map(resample)));
const rows = fit(results).map((rating, index) => {
  const variance =
    resampled.reduce((sum, other) => sum + (other[index] - rating) ** 2, 0) / resampled.length;
  return [players[index].name, Math.round(rating), `±${Math.round(1.96 * Math.sqrt(variance))}`];
});
printTable(['Player and label', 'Fitted rating', '95%'], rows);
