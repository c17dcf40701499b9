// Nodes per second, side by side.

import { readFileSync } from 'node:fs';
import { ENGINES, output, path } from '../../support/programs.js';
import { median, startUci } from '../support.js';
import { commandOf } from './programs.js';

const ROUNDS = 3;
const MOVETIME = 300;
const positions = readFileSync(path('engine/src/interface/bench.epd'), 'utf8')
  .split('\n')
  .slice(0, 16);

function bench(engine) {
  return Number(output([...engine, 'bench']).match(/nps (\d+)/)[1]);
}

async function timedSearches(command, threads = 1) {
  const engine = startUci(command);
  await engine.ask(`uci\nsetoption name Threads value ${threads}\ngo movetime 500`, 'bestmove');
  let [nodes, time] = [0, 0];
  for (const fen of positions) {
    const lines = await engine.ask(`position fen ${fen}\ngo movetime ${MOVETIME}`, 'bestmove');
    const last = lines.findLast((line) => line.includes(' nodes '));
    nodes += Number(last.match(/ nodes (\d+)/)[1]);
    time += Number(last.match(/ time (\d+)/)[1]);
  }
  engine.quit();
  return (1000 * nodes) / time;
}

const COMPARISONS = [
  [
    'The bench: wasm under Node, and native',
    () => bench(ENGINES.wasm),
    () => bench(ENGINES.native),
  ],
  [
    'Wasm, and Stockfish 19 lite',
    () => timedSearches(ENGINES.wasm),
    () => timedSearches(commandOf('lite')),
  ],
  [
    'Native: two threads, and one',
    () => timedSearches(ENGINES.native, 2),
    () => timedSearches(ENGINES.native),
  ],
];

export async function* speed({ scaled, processor }) {
  const rows = [];
  for (const [title, first, second] of COMPARISONS) {
    const rounds = [];
    while (rounds.length < scaled(ROUNDS)) rounds.push([await first(), await second()]);
    const speeds = [0, 1].map((side) =>
      (median(rounds.map((round) => round[side])) / 1e6).toFixed(2),
    );
    rows.push([title, speeds.join(', '), median(rounds.map(([a, b]) => a / b)).toFixed(2)]);
  }
  yield { name: 'speed', head: ['What', 'Million nodes a second', 'Ratio'], rows, processor };
}
