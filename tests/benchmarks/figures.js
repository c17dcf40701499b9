// npm run figures -- DATA [NAME...] [--processor NAME] [--share 0.01]
// Measures what depends on the search or the network, and writes the tables of the docs.

import { readFileSync, writeFileSync } from 'node:fs';
import { setUpPythonChess } from '../../scripts/lib/setup.js';
import { fail, say } from '../../scripts/lib/shell.js';
import { buildNative, buildSite } from '../../scripts/lib/steps.js';
import { path } from '../support/programs.js';
import { readCommandLine } from './figures/command-line.js';
import { formatted, replaceTable } from './figures/tables.js';

/** Each benchmark's page of the docs, module and function. The long matches go last. */
const BENCHMARKS = {
  size: ['performance', 'size.js', 'size'],
  speed: ['performance', 'speed.js', 'speed'],
  page: ['performance', 'page.js', 'page'],
  site: ['performance', 'site.js', 'site'],
  tactics: ['performance', 'tactics.js', 'tactics'],
  mates: ['performance', 'tactics.js', 'mates'],
  endings: ['performance', 'python.js', 'endings'],
  scores: ['performance', 'python.js', 'scores'],
  review: ['performance', 'review.js', 'review'],
  people: ['levels', 'people.js', 'people'],
  habits: ['levels', 'habits.js', 'habits'],
  order: ['levels', 'order.js', 'order'],
  odds: ['performance', 'odds.js', 'odds'],
  ethereal: ['performance', 'ladder.js', 'ethereal'],
  threads: ['performance', 'ladder.js', 'threads'],
  'lite-short': ['performance', 'ladder.js', 'liteShort'],
  'lite-long': ['performance', 'ladder.js', 'liteLong'],
  forfeits: ['performance', 'forfeits.js', 'forfeits'],
};

const { names, options } = readCommandLine(Object.keys(BENCHMARKS));
setUpPythonChess();
await buildSite();
await buildNative();

async function measure([page, module, name]) {
  const file = path('docs', `${page}.md`);
  // The modules import the package, which has only just been built.
  const benchmark = (await import(`./figures/${module}`))[name];
  for await (const table of benchmark(options)) {
    console.log(formatted(table));
    const text = replaceTable(readFileSync(file, 'utf8'), table);
    if (!options.isTrial) writeFileSync(file, text);
  }
}

const failed = [];
for (const name of names) {
  say(`Measuring ${name}`);
  // One failure should not cost the hours of those that follow.
  await measure(BENCHMARKS[name]).catch((error) => {
    console.error(error);
    failed.push(name);
  });
}
if (failed.length > 0) fail(`these were not measured: ${failed.join(' ')}`);
say(options.isTrial ? 'This was a trial, so the docs are unchanged' : 'The docs have the figures');
