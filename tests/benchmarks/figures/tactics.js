// Test positions. They find bugs; only games measure strength.

import { readFileSync } from 'node:fs';
import { NATIVE, output, path } from '../../support/programs.js';
import { startUci } from '../support.js';

const MOVETIME = 1000;
const LONGEST_SURE_MATE = 3;
/** This only ends a search that has missed its mate. */
const MATE_TIMEOUT_MS = 10_000;

function problemsIn(file) {
  const reader = ['python3', path('tests/support/python/read_epd.py')];
  return JSON.parse(output(reader, { input: readFileSync(file) }));
}

const mateIn = (line) => Number(line?.match(/ score mate (-?\d+) (?!\w+bound)/)?.[1] ?? Number.NaN);

/** The problems, each with the engine's move and the mates that it claimed on the way. */
async function search(problems, { scaled }, limitOf = () => `movetime ${MOVETIME}`) {
  const engine = startUci([NATIVE]);
  const answers = [];
  for (const problem of problems.slice(0, scaled(problems.length))) {
    await engine.ask('ucinewgame\nisready', 'readyok');
    const go = `position fen ${problem.fen}\ngo ${limitOf(problem)}`;
    // A search for a mate ends as soon as it has found the shortest.
    const lines = await engine.ask(
      go,
      'bestmove',
      (line) => mateIn(line) === problem.mate && 'stop',
    );
    const claims = lines.map(mateIn).filter(Boolean);
    answers.push({ ...problem, move: lines.at(-1).split(' ')[1], claims });
  }
  engine.quit();
  return answers;
}

const isSolved = ({ best, avoid, move }) =>
  (best.length === 0 || best.includes(move)) && !avoid.includes(move);

export async function* tactics(options) {
  const rows = [];
  for (const [title, name] of Object.entries({ 'Win at Chess': 'wac', '`ecmgcp`': 'ecmgcp' })) {
    const answers = await search(problemsIn(options.data(`tactics/${name}.epd`)), options);
    const missed = answers.filter((answer) => !isSolved(answer));
    for (const { move, best, fen } of missed) console.error(`It plays ${move} for ${best}: ${fen}`);
    rows.push([title, answers.length, answers.length - missed.length]);
  }
  const head = ['Suite', 'Positions', 'Solved'];
  yield { name: 'tactics', head, rows, processor: options.processor };
}

function countMates(answers) {
  const found = answers.filter(({ claims, mate }) => claims.at(-1) * mate > 0);
  const shortest = answers.filter(({ claims, mate }) => claims.includes(mate));
  const tooShort = answers.filter(({ claims, mate }) =>
    claims.some((claim) => claim * mate < 0 || Math.abs(claim) < Math.abs(mate)),
  );
  for (const { claims, fen } of tooShort) console.error(`It claims ${claims.at(-1)}: ${fen}`);
  return [answers, found, shortest, tooShort].map(({ length }) => length);
}

export async function* mates(options) {
  const timed = await search(problemsIn(options.data('mates/mates2000.epd')), options);
  const short = problemsIn(options.data('mates/matetrack.epd')).filter(
    ({ mate }) => mate > 0 && mate <= LONGEST_SURE_MATE,
  );
  const asked = await search(
    short,
    options,
    ({ mate }) => `mate ${mate} movetime ${MATE_TIMEOUT_MS}`,
  );
  yield {
    name: 'mates',
    head: ['Suite', 'Positions', 'A mate found', 'The shortest found', 'Too short a claim'],
    rows: [
      ['`mates2000`', ...countMates(timed)],
      ['`matetrack`, up to three moves, by `go mate N`', ...countMates(asked)],
    ],
    processor: options.processor,
  };
}
