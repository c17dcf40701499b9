// What a bot cannot do. Each probe is aimed at a server of this test's own, and is first shown to reach it
// from an ordinary Worker.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, describe, test } from 'node:test';
import { ISOLATED, launchChromium, launchFirefox, serve } from '../support/browser.js';
import { path } from '../support/programs.js';

const reached = new Set();
const server = createServer((request, response) => {
  reached.add(request.url.slice(1));
  const headers = {
    'content-type': 'text/javascript',
    'cache-control': 'no-store',
    'access-control-allow-origin': '*',
    'cross-origin-resource-policy': 'cross-origin',
  };
  response.writeHead(200, headers).end();
});
server.on('upgrade', (request, socket) => {
  reached.add(request.url.slice(1));
  socket.destroy();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
server.unref();
const HOST = `127.0.0.1:${server.address().port}`;

/** Returns the names of the probes that worked. It runs in a Worker. */
async function probe(host) {
  const settled = (target, good) =>
    new Promise((resolve, reject) => Object.assign(target, { [good]: resolve, onerror: reject }));
  const probes = {
    indexedDB: () => settled(indexedDB.open('crosier'), 'onsuccess'),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    BroadcastChannel: () => new BroadcastChannel('probe').close(),
    Worker: () => new Worker(URL.createObjectURL(new Blob([]))).terminate(),
    fetch: () => fetch(`http://${host}/fetch`),
    'no-cors': () => fetch(`http://${host}/no-cors`, { mode: 'no-cors' }),
    importScripts: () => importScripts(`http://${host}/importScripts`),
    import: () => import(`http://${host}/import`),
    XMLHttpRequest() {
      const request = new XMLHttpRequest();
      request.open('GET', `http://${host}/XMLHttpRequest`, false);
      request.send();
    },
    // The server hangs up, so only it can tell whether the socket reached it.
    WebSocket: () => settled(new WebSocket(`ws://${host}/WebSocket`), 'onopen'),
  };
  const worked = [];
  for (const [name, attempt] of Object.entries(probes)) {
    try {
      await attempt();
      worked.push(name);
    } catch {}
  }
  return worked;
}
const LOCAL = ['indexedDB', 'caches', 'files', 'BroadcastChannel', 'Worker'];
const REMOTE = ['fetch', 'no-cors', 'importScripts', 'import', 'XMLHttpRequest'];

/** Waits for an element with some text, and returns all its text. It works with either browser's driver. */
const textOf = (page, selector, wanted = '') =>
  page.evaluate(
    async ([query, part]) => {
      const find = () =>
        [...document.querySelectorAll(query)].find(({ textContent }) => textContent.includes(part));
      while (!find()) await new Promise(requestAnimationFrame);
      return find().textContent;
    },
    [selector, wanted],
  );

async function push(page, label) {
  await textOf(page, 'button:enabled', label);
  await page.evaluate((name) => {
    [...document.querySelectorAll('button')]
      .find(({ textContent }) => textContent === name)
      .click();
  }, label);
}

/** Drops the code on the page as a file, and watches it play. */
async function watch(page, name, code) {
  await textOf(page, '.bots');
  await page.evaluate(
    ([file, text]) => {
      const drop = new Event('drop', { bubbles: true, cancelable: true });
      drop.dataTransfer = { files: [new File([text], file)] };
      document.querySelector('.bots').dispatchEvent(drop);
    },
    [`${name}.js`, code],
  );
  await textOf(page, '#bot-controls', name);
  await push(page, 'Watch');
}

const frames = (page) => page.evaluate(() => document.querySelectorAll('iframe').length);

for (const [browserName, launch] of Object.entries({
  Chromium: launchChromium,
  Firefox: launchFirefox,
})) {
  for (const isIsolated of [false, true]) {
    describe(`in ${browserName}, ${isIsolated ? 'with' : 'without'} isolation`, async () => {
      let browser;
      let page;
      after(() => browser?.close());
      const options = { timeout: 180_000 };

      test('a bot reaches neither storage nor the network', options, async () => {
        const site = await serve(path('www/dist'), { headers: isIsolated ? ISOLATED : {} });
        browser = await launch();
        page = await browser.newPage();
        await page.goto(`${site}#bots`);
        assert.equal(await page.evaluate(() => crossOriginIsolated), isIsolated);
        const probing = `(${probe})('${HOST}')`;
        const unconfined = await page.evaluate((source) => {
          const worker = new Worker(URL.createObjectURL(new Blob([source])));
          return new Promise((resolve) =>
            worker.addEventListener('message', ({ data }) => resolve(data)),
          );
        }, `${probing}.then((worked) => postMessage(worked))`);
        assert.deepEqual(unconfined, [...LOCAL, ...REMOTE]);
        assert.deepEqual([...reached], [...REMOTE, 'WebSocket']);

        reached.clear();
        const code = `console.log('worked:', await ${probing}, origin);
          export const chooseMove = (game) => game.legalMoves()[0];`;
        await watch(page, 'prober', code);
        assert.equal(await textOf(page, '[data-kind=output]'), 'worked: [] null');
        await textOf(page, '[data-kind=reply]');
        await push(page, 'Stop');
        assert.deepEqual([...reached], []);
      });

      test('an endless loop loses the game, and the page lives', options, async () => {
        await watch(page, 'looper', 'export function chooseMove() { for (;;); }');
        assert.match(await textOf(page, '.watched', 'looper forfeits'), /No move came within 3 s/);
        assert.equal(await frames(page), 0);
      });

      test('a flood of output loses the game, and the page lives', options, async () => {
        const code = `export function chooseMove() { for (let n = 1; ; n++) console.log(n, 'x'.repeat(5000)); }`;
        await watch(page, 'flooder', code);
        assert.match(await textOf(page, '.watched', 'flooder forfeits'), /more than 1,000 lines/);
        await textOf(page, '[data-kind=fault]');
        const last = await textOf(page, '[data-kind=output]:has(+ [data-kind=fault])');
        assert.equal(last, '1000 '.padEnd(1000, 'x'));
        assert.equal(await frames(page), 0);
      });

      test('the count of lines begins again at each move', options, async () => {
        const code = `export function chooseMove(game) {
          const move = (game.history.length >> 1) + 1;
          if (move <= 2) for (let n = 1; n <= 600; n++) console.log('move', move, 'line', n);
          return game.legalMoves()[0];
        }`;
        await watch(page, 'talker', code);
        await textOf(page, '[data-kind=output]', 'move 2 line 600');
        await push(page, 'Stop');
        await textOf(page, '.watched', 'The game was stopped');
      });

      test('an error is shown at its line', options, async () => {
        const cases = [
          [
            'syntax',
            '// One\n\nexport function chooseMove(game) { return ); }\n',
            3,
            /SyntaxError/,
          ],
          ['thrower', 'export function chooseMove(game) {\n  game.oops();\n}', 2, /oops/],
          ['cheat', '\n\n\nexport const chooseMove = (game) => game.play("Qh5");', 4, /Qh5/],
        ];
        for (const [name, code, line, message] of cases) {
          await watch(page, name, code);
          assert.match(await textOf(page, '.fault', `Line ${line}`), message);
        }
      });
    });
  }
}
