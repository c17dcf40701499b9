// The levels beside people, as the lab measures them.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { outputOfLong } from './programs.js';
import { tablesIn } from './tables.js';

/** As the lab's limit for each band of ratings, this takes every game. */
export const ALL_GAMES = 100_000;

/** The output of `cargo lab people`, given the rated games of the public data. */
export function labOnPeople({ data }, words) {
  const files = ['games', 'analysed'].map((name) => data(`people/${name}.pgn.gz`));
  const games = Buffer.concat(files.map((file) => gunzipSync(readFileSync(file))));
  return outputOfLong(['cargo', 'lab', 'people', ...words], games);
}

export function* people(options) {
  const measure = (...flags) => tablesIn(labOnPeople(options, ['measure', ...flags]));
  const [openings] = measure('--figures=common-positions', `--games=${ALL_GAMES}`);
  yield { name: 'common-positions', ...openings };
  const [predictions, chances, errors] = measure(
    '--figures=predictions,errors',
    `--predictions=${options.scaled(8000)}`,
    `--judgements=${options.scaled(3000)}`,
    '--nodes=10000',
  );
  yield { name: 'predictions', ...predictions };
  yield { name: 'chances', ...chances };
  yield { name: 'errors', ...errors };
}
