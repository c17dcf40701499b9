// How levels use a clock of 1+0 against themselves: node clocks.js [GAMES [LEVEL...]]
// For a slow device: SLOWER=20 NODE_OPTIONS="--import ./slowed.js" node clocks.js

import { createEngine } from 'crosier';
import { engineOpponent, GameLoop, startGame } from 'crosier/game';
import { loadRules } from 'crosier/rules';
import { median, printTable } from './support.js';

const BASE_MS = 60_000;
const MOVES = [10, 20, 30, 40];
const [games = 10, ...levels] = process.argv.slice(2).map(Number);
const [engine, rules] = await Promise.all([createEngine(), loadRules()]);

function play(elo) {
  const player = engineOpponent(engine, { elo });
  const game = startGame(rules, { timeControl: { baseMs: BASE_MS, incrementMs: 0 } });
  return new Promise((resolve, onError) => {
    const onChange = (changed) => changed.ending && resolve(changed);
    new GameLoop({ rules, game, opponents: { white: player, black: player }, onChange, onError });
  });
}

const rows = [];
for (const elo of levels.length > 0 ? levels : [800, 2000, 3000]) {
  const played = [];
  for (let game = 0; game < games; game++) played.push(await play(elo));
  const leftAfter = (move) =>
    median(
      played.flatMap(({ moves }) =>
        moves.slice(2 * move - 2, 2 * move).map(({ clockMs }) => clockMs),
      ),
    );
  const least = Math.min(...played.flatMap(({ clocks }) => Object.values(clocks)));
  rows.push([
    elo,
    ...MOVES.map((move) => `${((100 * leftAfter(move)) / BASE_MS).toFixed(0)}%`),
    Math.max(...played.map(({ moves }) => Math.ceil(moves.length / 2))),
    `${(least / 1000).toFixed(1)} s`,
    `${played.filter(({ ending }) => ending.reason === 'time').length} of ${games}`,
  ]);
}
printTable(
  ['Level', ...MOVES.map((move) => `Move ${move}`), 'Longest game', 'Least left', 'Flags'],
  rows,
);
engine.terminate();
