// Test positions at 1 s each. They find bugs; only games measure strength.
//
//   node tactics.js FILE.epd... [--engines native,ethereal,lite]

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { setUpPythonChess } from '../../scripts/lib/setup.js';
import { output, path } from '../support/programs.js';
import { commandOf, printTable, startUci } from './support.js';

const MOVETIME = 1000;
const { values, positionals: files } = parseArgs({
  options: { engines: { type: 'string', default: 'native,ethereal,lite' } },
  allowPositionals: true,
});
setUpPythonChess();

const mateIn = (line) => Number(line?.match(/ score mate (-?\d+) (?!\w+bound)/)?.[1] ?? Number.NaN);

/** A search for a mate ends as soon as it has found the shortest. */
async function search(engine, { fen, mate }) {
  await engine.ask('ucinewgame\nisready', 'readyok');
  const go = `position fen ${fen}\ngo movetime ${MOVETIME}`;
  const lines = await engine.ask(go, 'bestmove', (line) => mateIn(line) === mate && 'stop');
  return { move: lines.at(-1).split(' ')[1], mates: lines.map(mateIn).filter(Boolean) };
}

async function score(name, problems) {
  const engine = startUci(commandOf(name));
  await engine.ask('uci', 'uciok');
  const counts = { solved: 0, shortest: 0, tooShort: 0 };
  for (const problem of problems) {
    const { move, mates } = await search(engine, problem);
    const { best, avoid, mate } = problem;
    if (mate === null) {
      const isSolved = (best.length === 0 || best.includes(move)) && !avoid.includes(move);
      counts.solved += isSolved;
      if (!isSolved) console.error(`${name} plays ${move} for ${best}: ${problem.fen}`);
      continue;
    }
    const isTooShort = (claim) => claim * mate < 0 || Math.abs(claim) < Math.abs(mate);
    counts.solved += mates.at(-1) * mate > 0;
    counts.shortest += mates.includes(mate);
    counts.tooShort += mates.some(isTooShort);
    if (mates.some(isTooShort)) console.error(`${name} claims ${mates.at(-1)}: ${problem.fen}`);
  }
  engine.quit();
  const { solved, shortest, tooShort } = counts;
  return problems[0].mate === null
    ? solved
    : `${solved}; shortest ${shortest}; too short ${tooShort}`;
}

const names = values.engines.split(',');
const rows = [];
for (const file of files) {
  const reader = ['python3', path('tests/support/python/read_epd.py')];
  const problems = JSON.parse(output(reader, { input: readFileSync(file) }));
  const row = [basename(file), problems.length];
  for (const name of names) row.push(await score(name, problems));
  rows.push(row);
}
printTable(['Suite', 'Positions', ...names], rows);
