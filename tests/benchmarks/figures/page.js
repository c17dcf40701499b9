// What a page sees of the engine, in Chromium.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ISOLATED, launchChromium, open, serve } from '../../support/browser.js';
import { path, scratchFolder } from '../../support/programs.js';
import { median } from '../support.js';
import { LITE_FILES, stockfishFile } from './programs.js';

const RUNS = 10;

/** Each page has its own context, so nothing is cached. */
async function onNewPage(browser, site, measure, argument) {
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

/** Each figure of one run, with its title and its number of decimals. */
async function measure(browser, plain, isolated) {
  const stops = await onNewPage(browser, plain, stopTimes);
  const [ours, theirs] = await alternate(
    11,
    ...[crosierStart, stockfishStart].map((start) => () => onNewPage(browser, plain, start)),
  );
  const [two, one] = await alternate(
    3,
    ...[2, 1].map((threads) => () => onNewPage(browser, isolated, speed, threads)),
  );
  const page = await open(browser, `${plain}blank`);
  const mebibytes = () => page.workers()[0].evaluate(() => memory.buffer.byteLength / 2 ** 20);
  await page.evaluate(loadAndAnalyse);
  const before = await mebibytes();
  await page.evaluate(scroll);
  const tasks = await page.evaluate(() => longTasks);
  return [
    [
      'Milliseconds from `stop` to `bestmove`, with no isolation; the median of 100',
      median(stops),
      2,
    ],
    ['The longest of those', Math.max(...stops), 1],
    // Until then the browser is still compiling, on every core.
    ['The longest after the first ten', Math.max(...stops.slice(10)), 1],
    ['Milliseconds until ready, from an empty cache; the median of 11', ours, 0],
    ['The same for Stockfish 19 lite', theirs, 0],
    ["Crosier's time over lite's", ours / theirs, 2],
    ['Million nodes a second on one thread, after 4 s of warming up', one / 1e6, 2],
    ["Two threads' speed over one's", two / one, 2],
    ['MiB of wasm memory at the default hash', before, 1],
    ['The same after 1,000 aborted searches', await mebibytes(), 1],
    ['Tasks over 50 ms on the main thread, while loading and analysing', tasks, 0],
  ];
}

export async function* page({ scaled, processor }) {
  const folder = scratchFolder();
  cpSync(path('web/dist'), folder, { recursive: true });
  for (const file of LITE_FILES) cpSync(stockfishFile(file), join(folder, file));
  const sites = [await serve(folder), await serve(folder, { headers: ISOLATED })];
  const runs = [];
  while (runs.length < scaled(RUNS)) {
    const browser = await launchChromium();
    runs.push(await measure(browser, ...sites).finally(() => browser.close()));
  }
  const rows = runs[0].map(([title, , decimals], row) => {
    const values = runs.map((run) => run[row][1]);
    const figures = [median(values), Math.min(...values), Math.max(...values)];
    return [title, ...figures.map((figure) => figure.toFixed(decimals))];
  });
  yield { name: 'page', head: ['What', 'The median run', 'Least', 'Most'], rows, processor };
}
