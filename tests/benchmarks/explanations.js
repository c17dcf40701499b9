// What reviews claim of club games: node explanations.js ANALYSED.pgn.gz [--games 200] [--time] [--sentences 50]

import { parseArgs } from 'node:util';
import { createEngine } from 'crosier';
import { setUpPythonChess } from '../../scripts/lib/setup.js';
import { claimsOf, refuted } from '../support/claims.js';
import { clubGames } from './figures/review.js';
import { percent, printTable } from './support.js';

/** What `--time` compares with: a review that searches each position alike. */
const EVEN_SEARCH = { nodes: 100_000 };

const { values: options, positionals } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    sentences: { type: 'string', default: '0' },
    time: { type: 'boolean' },
  },
  allowPositionals: true,
});
setUpPythonChess();
const engine = await createEngine();

async function timed(request) {
  const started = process.cpuUsage();
  const review = await engine.review(request);
  const { user, system } = process.cpuUsage(started);
  return { review, seconds: (user + system) / 1e6 };
}

const claims = [];
const seconds = { default: 0, even: 0 };
const { heldOut } = await clubGames(positionals[0]);
for (const { read } of heldOut.slice(0, Number(options.games))) {
  const { startFen, moves } = read();
  const position = { fen: startFen, moves: moves.map(({ uci }) => uci) };
  const { review, seconds: taken } = await timed(position);
  seconds.default += taken;
  if (options.time) seconds.even += (await timed({ ...position, ...EVEN_SEARCH })).seconds;
  claims.push(...claimsOf(position, review));
}

const isConcrete = ({ mateIn, material }) => mateIn !== undefined || material !== undefined;
const blunders = claims.filter(({ judgement }) => judgement === 'blunder');
const faults = refuted(claims);
const rows = [
  ['Blunders with a mate or material', percent(blunders.filter(isConcrete), blunders)],
  ['Explanations', claims.length],
  ['Those with a mate or material', claims.filter(isConcrete).length],
  ['Those that python-chess refutes', faults.length],
];
if (options.time) {
  const times = `${seconds.default.toFixed(0)}, ${seconds.even.toFixed(0)}`;
  const ratio = (seconds.default / seconds.even).toFixed(2);
  rows.push(['CPU seconds by default, and at 100,000 nodes', `${times}: ${ratio}`]);
}
printTable(['What', 'Figure'], rows);

for (const fault of faults) console.log(fault);
const sentences = Number(options.sentences);
for (let shown = 0; shown < sentences; shown++) {
  const { fen, text } = blunders[Math.floor((shown * blunders.length) / sentences)];
  console.log(`${fen}  ${text}`);
}
