// How `crosier analyse` scales with cores and with its input, on Linux:
// node batches.js POSITIONS.epd [cores|memory]

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NATIVE, scratchFolder } from '../support/programs.js';
import { median, printTable } from './support.js';

const [book, only] = process.argv.slice(2);
if (!book) throw new Error('name a file of positions');
const positions = readFileSync(book, 'utf8').trim().split('\n');

/** The seconds that a batch takes, and its peak resident memory in MiB. */
async function measure(count, nodes, threads) {
  const file = join(scratchFolder(), 'positions.epd');
  const lines = Array.from({ length: count }, (_, index) => positions[index % positions.length]);
  writeFileSync(file, lines.join('\n'));
  const flags = [`--nodes=${nodes}`, `--threads=${threads}`];
  const started = performance.now();
  const child = spawn(NATIVE, ['analyse', file, ...flags], { stdio: 'ignore' });
  let mebibytes = 0;
  const watch = setInterval(() => {
    const peak = readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/);
    if (peak) mebibytes = peak[1] / 1024;
  }, 50);
  child.on('exit', () => clearInterval(watch));
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error('the analysis failed');
  return { seconds: (performance.now() - started) / 1000, mebibytes };
}

async function speedUp(count, nodes) {
  const ratios = [];
  for (let round = 0; round < 3; round++) {
    const alone = await measure(count, nodes, 1);
    ratios.push(alone.seconds / (await measure(count, nodes, 2)).seconds);
  }
  return [count, nodes, median(ratios).toFixed(2)];
}

if (only !== 'memory') {
  const rows = [await speedUp(2000, 1000), await speedUp(50, 100_000)];
  printTable(['Positions', 'Nodes each', 'Speed of two cores against one'], rows);
}
if (only !== 'cores') {
  const rows = [];
  for (const count of [1000, 100_000])
    rows.push([count, (await measure(count, 100, 2)).mebibytes.toFixed(1)]);
  printTable(['Positions', 'Peak memory, MiB'], rows);
}
