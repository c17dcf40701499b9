// npm test [-- NAME... [--only PATTERN] [--jobs COUNT]]
// Parts run side by side. Each sets up and builds only what it needs.

import { once } from 'node:events';
import { availableParallelism, constants, getPriority, setPriority } from 'node:os';
import { parseArgs } from 'node:util';
import { isMissing, setUpPrograms, setUpPythonChess } from './lib/setup.js';
import { fail, launch, say } from './lib/shell.js';
import { listParts } from './lib/test-parts.js';

/** @typedef {import('./lib/test-parts.js').Part} Part */

/** Tests spend some of their time waiting, so one more than there are cores keeps the cores busy. */
const DEFAULT_JOBS = Math.min(availableParallelism() + 1, 8);
/** Parts with deadlines get the processor before all the others. */
const LOW_PRIORITY = Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW);

const { positionals: words, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, jobs: { type: 'string' } },
});
const jobs = Number(values.jobs ?? DEFAULT_JOBS);
if (!Number.isInteger(jobs) || jobs < 1) fail('--jobs should be a whole number from 1');

const parts = select(listParts(values.only));
setUpPrograms([...new Set(parts.flatMap(({ programs }) => programs))]);
const runnable = parts.filter(({ programs }) => !programs.some(isMissing));
if (runnable.some(({ programs }) => programs.includes('python3-pip'))) setUpPythonChess();

const failed = [
  ...(await runParts(
    runnable.filter(({ runsAlone }) => !runsAlone),
    jobs,
  )),
  ...(await runParts(
    runnable.filter(({ runsAlone }) => runsAlone),
    1,
  )),
];
for (const { title, programs } of parts.filter((part) => !runnable.includes(part))) {
  say(
    `${title} needs these on the PATH, by their Debian names: ${programs.filter(isMissing).join(' ')}`,
  );
  failed.push(title);
}
if (failed.length === 0) say('All parts passed');
else {
  // Exiting at once could cut off output that is still on its way into a pipe.
  console.error(`error: these parts did not pass: ${failed.join(' ')}`);
  process.exitCode = 1;
}

/** @param {Part[]} all */
function select(all) {
  /** `site` also means `site-play`, `site-study` and so on. @type {(word: string, part: Part) => boolean} */
  const means = (word, { title, names }) =>
    word === title || names.some((name) => name === word || name.startsWith(`${word}-`));
  const unknown = words.find((word) => !all.some((part) => means(word, part)));
  if (unknown) {
    const names = new Set(all.flatMap(({ names }) => names));
    fail(`there is no part ${unknown}; choose from: ${[...names].join(' ')}`);
  }
  return all.filter((part) => words.length === 0 || words.some((word) => means(word, part)));
}

/**
 * Runs up to `count` parts at a time, and returns the titles of those that failed.
 * @param {Part[]} parts
 * @param {number} count
 */
async function runParts(parts, count) {
  const queue = parts.values();
  /** @type {string[]} */
  const failures = [];
  const work = async () => {
    for (const part of queue) if (!(await runPart(part))) failures.push(part.title);
  };
  await Promise.all(Array.from({ length: count }, work));
  return failures;
}

/**
 * Runs a part, and says whether it passed. Its output is printed in one piece when it ends.
 * @param {Part} part
 */
async function runPart({ title, steps, commands, hasDeadlines }) {
  for (const step of steps) await step();
  const start = performance.now();
  /** @type {Buffer[]} */
  const output = [];
  let hasPassed = true;
  for (const { command, env } of commands) {
    const child = launch(command, env, { stdio: ['ignore', 'pipe', 'pipe'] });
    if (child.pid && !hasDeadlines) setPriority(child.pid, LOW_PRIORITY);
    child.stdout?.on('data', (chunk) => output.push(chunk));
    child.stderr?.on('data', (chunk) => output.push(chunk));
    const [status] = await once(child, 'close');
    hasPassed &&= status === 0;
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  say(`${title} ${hasPassed ? 'passed' : 'FAILED'} in ${seconds} s`);
  process.stdout.write(Buffer.concat(output));
  return hasPassed;
}
