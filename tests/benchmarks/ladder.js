// Matches against other engines, and then the speeds: the first tables of docs/performance.md.
// Run it on an idle machine. At full length it takes about four hours.
//
//   npm run ladder -- BOOK.epd [--share 0.1] [--only WORD]

import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { buildAll } from '../../scripts/lib/steps.js';
import { NATIVE } from '../support/programs.js';
import { commandOf, printTable } from './support.js';

const RUNGS = [
  // By default Ethereal holds back 100 ms for each move, where the others hold back 10.
  {
    first: 'native',
    second: 'ethereal',
    clock: '2+0.02',
    games: 200,
    peerOption: 'MoveOverhead=10',
  },
  { first: 'wasm', second: 'lite', clock: '4+0.04', games: 1000 },
  { first: 'wasm', second: 'lite', clock: '20+0.2', games: 200 },
  { first: 'native', second: 'native', clock: '1+0.01', games: 200, threads: 2 },
];

const { values, positionals } = parseArgs({
  options: { share: { type: 'string', default: '1' }, only: { type: 'string' } },
  allowPositionals: true,
});
if (positionals.length !== 1) throw new Error('name one book of openings');

function figuresIn(summary) {
  const [, results, score] = summary.match(/^Games: \d+ \((.+)\), (.+)$/m);
  const [, elo] = summary.match(/^Elo: (.+)$/m);
  return [results, score, elo.replace('95%: ', '')];
}

function play({ first, second, clock, games, threads = 1, peerOption }) {
  const quoted = (name) =>
    commandOf(name)
      .map((word) => JSON.stringify(word))
      .join(' ');
  const settings = {
    tc: clock,
    games: 2 * Math.ceil((games * Number(values.share)) / 2),
    book: positionals[0],
    option: 'Hash=16',
    'first-option': `Threads=${threads}`,
    ...(peerOption && { 'second-option': peerOption }),
    resign: 600,
    draw: 10,
    concurrency: Math.max(1, Math.floor(availableParallelism() / threads)),
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const { status, stdout } = spawnSync(NATIVE, ['match', quoted(first), quoted(second), ...flags], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) throw new Error(`the match of ${first} and ${second} failed`);
  console.error(stdout);
  return [
    threads > 1 ? `${first}, ${threads} threads` : first,
    second,
    clock,
    ...figuresIn(stdout),
  ];
}

await buildAll();
const rungs = RUNGS.filter(({ second }) => (values.only ?? second) === second);
printTable(
  ['First', 'Second', 'Clock', 'Games', 'Score', 'Elo, with its 95% interval'],
  rungs.map(play),
);
await import('./speed.js');
