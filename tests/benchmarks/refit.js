// npm run refit -- DATA [NAME...] [--share 0.01]
// Fits what depends on the network, and writes it into engine/nets/.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { run, say } from '../../scripts/lib/shell.js';
import { buildNative, buildWeb } from '../../scripts/lib/steps.js';
import { path } from '../support/programs.js';
import { readCommandLine } from './figures/command-line.js';
import { ALL_GAMES, labOnPeople } from './figures/people.js';

const NETS = path('engine/nets');
/** The most games for each 200 points of rating that train the model of people. */
const MODEL_GAMES = 4000;
/** The factor for large leads differs by 0.2 between samples of 20 games. */
const REVIEWED_GAMES = 200;

async function odds(options) {
  await buildWeb();
  await buildNative();
  const { fitOdds } = await import('./figures/odds.js');
  const { even, spread } = await fitOdds(options);
  say(`An even chance is at ${even} of the centipawns shown so far, with a spread of ${spread}`);
  const scale = [`--even-chance=${even}`, `--spread=${spread}`];
  run(['cargo', 'lab', 'scale', `${NETS}/crosier.nnue`, ...scale]);
}

/** Cargo builds the lab again for the book, now with the new model in it. */
function people(options) {
  labOnPeople(options, [`--games=${options.scaled(MODEL_GAMES)}`, 'fit']);
  labOnPeople(options, [`--games=${options.scaled(ALL_GAMES)}`, 'book']);
}

async function review({ data, scaled }) {
  // `buildWeb` runs once in a process, and the network may have changed since.
  run(['npm', 'run', 'build', '--', 'package']);
  const { clubGames, fitConversion, judgeMoves } = await import('./figures/review.js');
  const { develop } = await clubGames(data('people/analysed.pgn.gz'));
  const { knee, below, above } = fitConversion(
    await judgeMoves(develop.slice(0, scaled(REVIEWED_GAMES))),
  );
  const fields = `knee: ${knee.toFixed(1)}, below: ${below.toFixed(2)}, above: ${above.toFixed(2)}`;
  say(`The review's scale is ${fields}`);
  writeFileSync(`${NETS}/review.scale`, `Conversion { ${fields} }\n`);
}

/** Each step of a trial needs the files of the one before, so they are put back only at the end. */
function restoreNetsOnExit() {
  for (const file of readdirSync(NETS).map((name) => `${NETS}/${name}`)) {
    const bytes = readFileSync(file);
    process.on('exit', () => bytes.equals(readFileSync(file)) || writeFileSync(file, bytes));
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
}

/** The odds go first, because they set the centipawn in which the other two read scores. */
const STEPS = { odds, people, review };

const { names, options } = readCommandLine(Object.keys(STEPS));
if (options.isTrial) restoreNetsOnExit();
for (const name of names) {
  say(`Fitting ${name}`);
  await STEPS[name](options);
}
say(options.isTrial ? 'This was a trial, so engine/nets is put back' : 'engine/nets has the fits');
