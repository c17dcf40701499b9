// The engine's Worker, below the typed API.

import assert from 'node:assert/strict';
import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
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
  send('debug off', 7, { cmd: 'go' }, { kind: 'dance', id: 1 }, { kind: 'ping', id: 2 }, 'isready');
  const errors = (await hear(/readyok/)).filter((line) => /error: a message should be/.test(line));
  assert.equal(errors.length, 3);
});

test('a paused search says nothing, and then goes on', async (context) => {
  const { send, hear } = start(context);
  send({ kind: 'pause', id: 0, value: true }, 'go depth 2');
  for (let turn = 0; turn < 20; turn++) {
    send('isready');
    assert.doesNotMatch((await hear(/readyok/)).join(), /info|bestmove/);
  }
  send({ kind: 'pause', id: 0, value: false });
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
