// What a page sees of the engine, in Chromium. Run it on an idle machine.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ISOLATED, launchChromium, open, serve } from '../support/browser.js';
import { path, scratchFolder } from '../support/programs.js';
import { median, printTable, stockfishFolder } from './support.js';

const folder = scratchFolder();
cpSync(path('web/dist'), folder, { recursive: true });
for (const file of ['js', 'wasm'].map((type) => `stockfish-19-lite-single.${type}`)) {
  cpSync(join(stockfishFolder(), file), join(folder, file));
}
const browser = await launchChromium();
const [plain, isolated] = [await serve(folder), await serve(folder, { headers: ISOLATED })];

/** Each page has its own context, so nothing is cached. */
async function onNewPage(site, measure, argument) {
  const page = await open(browser, `${site}blank`);
  // The last page is still being torn down.
  await page.waitForTimeout(700);
  const result = await page.evaluate(measure, argument);
  await page.close();
  return result;
}

async function stopTimes() {
  const engine = await (await import('/index.js')).createEngine();
  const times = [];
  while (times.length < 100) {
    engine.send('go infinite');
    await new Promise((resume) => setTimeout(resume, 20 + 20 * Math.random()));
    const asked = performance.now();
    engine.send('stop');
    await new Promise((resume) => engine.onLine((line) => line.startsWith('bestmove') && resume()));
    times.push(performance.now() - asked);
  }
  return times;
}

async function crosierStart() {
  const started = performance.now();
  await (await import('/index.js')).createEngine();
  return performance.now() - started;
}

async function stockfishStart() {
  const started = performance.now();
  const worker = new Worker('/stockfish-19-lite-single.js');
  worker.postMessage('uci');
  await new Promise((resume) => {
    worker.onmessage = ({ data }) =>
      data === 'uciok' ? worker.postMessage('isready') : data === 'readyok' && resume();
  });
  return performance.now() - started;
}

async function speed(threads) {
  const engine = await (await import('/index.js')).createEngine({ threads });
  // The optimising compiler needs a core too, at first.
  await engine.bestMove({ moves: ['d4'], movetime: 4000 });
  return (await Array.fromAsync(engine.analyse({ moves: ['e4'], movetime: 3000 }))).at(-1).nps;
}

/** A line put before the Worker's script lets us see its wasm memory. */
async function loadAndAnalyse() {
  const spy =
    'WebAssembly.Instance = class extends WebAssembly.Instance { constructor(...a) { super(...a); self.memory = this.exports.memory; } };';
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super([spy, ...parts], options);
    }
  };
  window.longTasks = 0;
  new PerformanceObserver((list) => {
    longTasks += list.getEntries().length;
  }).observe({ type: 'longtask' });
  window.engine = await (await import('/index.js')).createEngine();
  await engine.bestMove({ elo: 1500 });
  await Array.fromAsync(engine.analyse({ lines: 5, movetime: 3000 }));
}

async function scroll() {
  for (let count = 0; count < 1000; count++) {
    const signal = AbortSignal.timeout(count % 6);
    await Array.fromAsync(engine.analyse({ moves: [`${'abcdefgh'[count % 8]}4`], signal })).catch(
      () => {},
    );
  }
}

async function alternate(rounds, ...measures) {
  const results = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map(median);
}

const stops = await onNewPage(plain, stopTimes);
const [ours, theirs] = await alternate(
  11,
  ...[crosierStart, stockfishStart].map((start) => () => onNewPage(plain, start)),
);
const [two, one] = await alternate(
  3,
  ...[2, 1].map((threads) => () => onNewPage(isolated, speed, threads)),
);
const page = await open(browser, `${plain}blank`);
const mebibytes = () =>
  page.workers()[0].evaluate(() => (memory.buffer.byteLength / 2 ** 20).toFixed(1));
await page.evaluate(loadAndAnalyse);
const before = await mebibytes();
await page.evaluate(scroll);

printTable(
  ['What', 'Figure'],
  [
    [
      '`stop` to `bestmove`, not isolated',
      `median ${median(stops).toFixed(1)} ms, longest ${Math.max(...stops).toFixed(1)} ms`,
    ],
    // Until then the browser is still compiling, on every core.
    ['The longest `stop` after the first ten', `${Math.max(...stops.slice(10)).toFixed(1)} ms`],
    [
      'Ready: Crosier, Stockfish 19 lite',
      `${ours.toFixed(0)} ms, ${theirs.toFixed(0)} ms: ${(ours / theirs).toFixed(2)}`,
    ],
    [
      'Million nodes a second: two threads, one',
      `${(two / 1e6).toFixed(2)}, ${(one / 1e6).toFixed(2)}: ${(two / one).toFixed(2)}`,
    ],
    [
      'Wasm memory: after analysing, after 1,000 aborted searches',
      `${before} MiB, ${await mebibytes()} MiB`,
    ],
    ['Main-thread tasks over 50 ms', await page.evaluate(() => longTasks)],
  ],
);
await browser.close();
