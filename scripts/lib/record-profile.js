// node record-profile.js FOLDER. Has the instrumented engine there search, and writes how often it
// took each branch, in LLVM's text format.

import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** What never runs here is built to be small, so a level moves too. */
const EXERCISES = [
  { commands: 'bench suite', end: 'bench nodes' },
  {
    commands: 'setoption name UCI_LimitStrength value true\ngo wtime 60000 btime 60000',
    end: 'bestmove',
  },
];
/** LLVM's record of a function, with 32-bit addresses: its size, and where its fields lie. */
const RECORD = { bytes: 48, nameHash: 0, flowHash: 8, counters: 16, count: 32 };
const NAME_SEPARATOR = '\x01';

const folder = process.argv[2];
const bindings = await import(pathToFileURL(join(folder, 'crosier_web_worker.js')).href);
const wasm = bindings.initSync({
  module: readFileSync(join(folder, 'crosier_web_worker_bg.wasm')),
});
await exercise();
writeFileSync(join(folder, 'engine.proftext'), profileText(Buffer.from(wasm.memory.buffer)));
// The engine's ports would keep Node waiting.
process.exit();

async function exercise() {
  const { port1: port, port2: enginePort } = new MessageChannel();
  bindings.serve(enginePort);
  for (const { commands, end } of EXERCISES) {
    port.postMessage(commands);
    await new Promise((resolve) => {
      port.onmessage = ({ data }) => String(data).startsWith(end) && resolve(data);
    });
  }
}

/** @param {string} name */
function section(name) {
  return ['start', 'stop'].map((edge) => wasm[`__${edge}___llvm_prf_${name}`].value);
}

/** @param {Buffer} memory */
function profileText(memory) {
  const names = namesByHash(memory.subarray(...section('names')));
  const [start, stop] = section('data');
  const lines = [':ir'];
  for (let record = start; record < stop; record += RECORD.bytes) {
    const counters = record + memory.readInt32LE(record + RECORD.counters);
    const length = memory.readUInt32LE(record + RECORD.count);
    const name = names.get(memory.readBigUInt64LE(record + RECORD.nameHash));
    if (!name) throw new Error("this compiler's records of a profile have another layout");
    const counts = new BigUint64Array(memory.buffer, counters, length);
    lines.push(name, `${memory.readBigUInt64LE(record + RECORD.flowHash)}`, `${length}`);
    lines.push(counts.join('\n'), '');
  }
  return lines.join('\n');
}

/** @param {Buffer} list */
function namesByHash(list) {
  // It starts with its size, and then a zero for not being compressed.
  const names = list.toString('utf8', list.indexOf(0) + 1).split(NAME_SEPARATOR);
  return new Map(
    names.map((name) => [createHash('md5').update(name).digest().readBigUInt64LE(), name]),
  );
}
