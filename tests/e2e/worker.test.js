// The engine's Worker, below the typed API.

import assert from 'node:assert/strict';
import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { path } from '../support/programs.js';

const module = await WebAssembly.compile(readFileSync(path('web/dist/crosier.wasm')));
const SCRIPT = pathToFileURL(path('web/dist/node-worker.js'));

/** `hear` gives the lines up to one that matches, with the kinds of the notices among them. */
function start(context, prelude = '') {
  const worker = new Worker(`${prelude}; import('${SCRIPT}')`, { eval: true });
  context.after(() => worker.terminate());
  const messages = on(worker, 'message');
  worker.postMessage({ module });
  return {
    worker,
    send: (...sent) => {
      for (const message of sent) worker.postMessage(message);
    },
    async hear(last) {
      const heard = [];
      while (!last.test(heard.at(-1) ?? '')) {
        const [message] = (await messages.next()).value;
        heard.push(message.kind ?? message);
      }
      return heard;
    },
  };
}

test('a message of an unknown shape gets an error', async (context) => {
  const { send, hear } = start(context);
  send(
    'debug off',
    7,
    { cmd: 'go' },
    { kind: 'dance', id: 1 },
    { id: 2, call: { ping: undefined } },
    'isready',
  );
  const errors = (await hear(/readyok/)).filter((line) => /error: a message should be/.test(line));
  assert.equal(errors.length, 3);
});

test('a paused search says nothing, and then goes on', async (context) => {
  const { send, hear } = start(context);
  send({ id: 0, call: { pause: true } }, 'go depth 2');
  for (let turn = 0; turn < 20; turn++) {
    send('isready');
    assert.doesNotMatch((await hear(/readyok/)).join(), /info|bestmove/);
  }
  send({ id: 0, call: { pause: false } });
  assert.match((await hear(/bestmove/)).join(), /info depth 2/);
});

test('changes of Threads and Hash use one shared table again', async (context) => {
  const announce = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct(Memory, [size]) {
      require('node:worker_threads').parentPort.postMessage('allocated');
      return new Memory(size);
    },
  })`;
  const { send, hear } = start(context, announce);
  for (const [name, value] of [
    ['Threads', 2],
    ['Threads', 1],
    ['Threads', 2],
    ['Hash', 8],
    ['Hash', 16],
  ]) {
    send(`setoption name ${name} value ${value}`, 'go depth 3');
  }
  send('d');
  assert.equal((await hear(/Zobrist/)).filter((line) => line === 'allocated').length, 1);
});

test('a helper fills the shared table by itself, and its nodes are counted', async (context) => {
  // The leader is held just after it has given its order, and so writes nothing until it is let go.
  const holdLeader = `const { parentPort, Worker } = require('node:worker_threads');
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      if (!message.order) return;
      const gate = new Int32Array(new SharedArrayBuffer(4));
      parentPort.postMessage({ memory: message.memory, gate });
      Atomics.wait(gate, 0, 0);
    }`;
  const { worker, send, hear } = start(context, holdLeader);
  const held = new Promise((resolve) => worker.on('message', (sent) => sent.gate && resolve(sent)));
  send('setoption name Threads value 2', 'bench depth 1');
  const { memory, gate } = await held;

  const table = new BigUint64Array(memory.buffer);
  const patience = AbortSignal.timeout(60_000);
  while (table.filter(Boolean).length < 10_000) await setTimeout(20, null, { signal: patience });
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  const [, nodes] = (await hear(/^bench nodes/)).at(-1).match(/^bench nodes (\d+)/);
  assert.ok(nodes > 5000, nodes);
});
