// Nodes per second, side by side, and the sizes of the downloads. Run it on an idle machine.

import { readFileSync } from 'node:fs';
import { ENGINE_FILES, kilobytes } from '../support/downloads.js';
import { ENGINES, output, path } from '../support/programs.js';
import { commandOf, median, printTable, startUci } from './support.js';

const ROUNDS = 3;
const MOVETIME = 300;
const positions = readFileSync(path('engine/src/interface/bench.epd'), 'utf8')
  .split('\n')
  .slice(0, 16);
const lite = commandOf('lite');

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

const comparisons = [
  ['Bench: wasm, native', () => bench(ENGINES.wasm), () => bench(ENGINES.native)],
  ['Wasm, Stockfish 19 lite', () => timedSearches(ENGINES.wasm), () => timedSearches(lite)],
  [
    'Native: two threads, one',
    () => timedSearches(ENGINES.native, 2),
    () => timedSearches(ENGINES.native),
  ],
];
const rows = [];
for (const [name, first, second] of comparisons) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push([await first(), await second()]);
  const speeds = [0, 1].map((side) =>
    (median(rounds.map((round) => round[side])) / 1e6).toFixed(2),
  );
  rows.push([name, speeds.join(', '), median(rounds.map(([a, b]) => a / b)).toFixed(2)]);
}
printTable(['What', 'Million nodes a second', 'Ratio'], rows);

const downloads = [ENGINE_FILES, ['index.js'], ['rules.js', 'crosier-rules.wasm']];
printTable(
  ['Files, with their imports', 'KB with brotli'],
  downloads.map((names) => [names.join(', '), kilobytes(names).toFixed(1)]),
);
