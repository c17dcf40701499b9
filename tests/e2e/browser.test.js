import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { drag, ISOLATED, launchChromium, open, serve, square } from '../support/browser.js';
import { path, readCase } from '../support/programs.js';

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:";

const browser = await launchChromium();
after(() => browser.close());

async function blankPage(headers, options) {
  return open(browser, `${await serve(path('web/dist'), { headers })}blank`, options);
}

async function pageWithEngine(headers, options = {}) {
  const page = await blankPage(headers);
  await page.evaluate(async (options) => {
    window.engine = await (await import('/index.js')).createEngine(options);
  }, options);
  return page;
}

const loadingError = (page) =>
  page.evaluate(async () =>
    (await import('/index.js')).createEngine().catch(({ code, message }) => `${code}: ${message}`),
  );

async function pageWithBoard(attributes, options) {
  const page = await blankPage({ 'content-security-policy': POLICY }, options);
  await page.evaluate(async (attributes) => {
    await import('/element.js');
    const board = document.createElement('crosier-board');
    for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
    window.events = [];
    for (const type of ['move', 'gameover', 'error']) {
      board.addEventListener(type, ({ detail }) =>
        events.push(detail.san ?? detail.reason ?? detail.code),
      );
    }
    board.style.maxWidth = '400px';
    document.body.append(board);
  }, attributes);
  return page;
}

async function events(page, count) {
  while ((await page.evaluate(() => events.length)) < count) await setTimeout(20);
  return page.evaluate(() => events);
}

test('threads are used where the page is isolated, and fall back to one elsewhere', async () => {
  for (const [headers, expected] of [
    [{}, 1],
    [{ ...ISOLATED, 'content-security-policy': POLICY }, 2],
  ]) {
    const page = await pageWithEngine(headers, { threads: 2 });
    assert.ok(await page.evaluate(async () => (await engine.bestMove({ movetime: 500 })).move));
    assert.deepEqual(
      [await page.evaluate(() => engine.threads), page.workers().length, page.errors],
      [expected, expected, []],
    );
  }
});

test('a thousand searches, each aborted by the next, never answer for the wrong position', async () => {
  const page = await pageWithEngine();
  const { answers, wrong } = await page.evaluate(async () => {
    const counts = { answers: 0, wrong: 0 };
    const analyse = async (file, signal) => {
      const fen = `7k/6pp/8/8/8/8/7K/${file || ''}R${7 - file} w`;
      for await (const { lines } of engine.analyse({ fen, signal })) {
        counts.answers++;
        if (signal.aborted || lines[0].pv[0][0] !== 'abcdef'[file]) counts.wrong++;
      }
    };
    for (let count = 0; count < 1000; count++) {
      const controller = new AbortController();
      const ended = analyse(count % 6, controller.signal).catch(
        (error) => error.name === 'AbortError' || reportError(error),
      );
      await new Promise((resume) => setTimeout(resume, count % 5));
      controller.abort();
      await ended;
    }
    return counts;
  });
  assert.ok(answers > 0);
  assert.deepEqual([wrong, page.errors], [0, []]);
});

test('a hundred terminated engines leave no Worker behind', async () => {
  const page = await blankPage();
  await page.evaluate(async () => {
    const { createEngine } = await import('/index.js');
    for (let count = 0; count < 100; count++) (await createEngine()).terminate();
  });
  for (let tries = 0; tries < 600 && page.workers().length > 0; tries++) await setTimeout(50);
  assert.deepEqual([page.workers().length, page.errors], [0, []]);
});

test('the engine loads as one script and one wasm file', async () => {
  const page = await pageWithEngine();
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  assert.deepEqual(fetched, ['/index.js', '/crosier.wasm']);
});

test("the rules' errors are instances of the engine's CrosierError, and of no subclass", async () => {
  const page = await blankPage();
  const verdicts = await page.evaluate(async () => {
    const { CrosierError } = await import('/index.js');
    const rules = await (await import('/rules.js')).loadRules();
    class OwnError extends CrosierError {
      name = 'OwnError';
    }
    const ofRules = await Promise.try(() => rules.normalizeFen('nonsense')).catch((error) => error);
    return [ofRules, new OwnError('crashed', ''), new Error(), { name: 'CrosierError' }, null].map(
      (value) => [value instanceof CrosierError, value instanceof OwnError],
    );
  });
  assert.deepEqual(verdicts, [[true, false], [true, true], ...Array(3).fill([false, false])]);
});

test('a wasm file of any content type loads, and progress ends at its size', async () => {
  const page = await blankPage();
  await page.route('**/crosier.wasm', (route) =>
    route.fulfill({ path: path('web/dist/crosier.wasm'), contentType: 'text/plain' }),
  );
  const [loaded, total] = await page.evaluate(async () => {
    let last;
    await (await import('/index.js')).createEngine({
      onProgress: (...told) => {
        last = told;
      },
    });
    return last;
  });
  assert.ok(loaded > 0 && loaded === total);
});

test('the response that was fetched is the one compiled, so that the browser may cache the code', async () => {
  const page = await blankPage();
  const { address, progress } = await page.evaluate(async () => {
    const { compileStreaming } = WebAssembly;
    const seen = {};
    WebAssembly.compileStreaming = (response) => {
      seen.address = response.url;
      return compileStreaming(response);
    };
    const onProgress = (loaded, total) => Object.assign(seen, { progress: loaded / total });
    await (await import('/index.js')).createEngine({ onProgress });
    return seen;
  });
  assert.deepEqual([address, progress], [new URL('crosier.wasm', page.url()).href, 1]);
});

test('each failure to load says what to do', async () => {
  const offline = await blankPage();
  await offline.route('**/crosier.wasm', (route) => route.fulfill({ status: 404 }));
  assert.match(await loadingError(offline), /^load-failed: .*status 404.*wasmUrl/);

  const strict = await blankPage({ 'content-security-policy': POLICY.replace('blob:', "'none'") });
  assert.match(await loadingError(strict), /^load-failed: .*worker-src blob:/);

  const old = await blankPage();
  await old.evaluate(() => {
    WebAssembly.validate = () => false;
  });
  const [, advised] = (await loadingError(old)).match(/^unsupported: .*SIMD: use (.*)/);
  assert.ok(readFileSync(path('docs/embedding.md'), 'utf8').includes(advised), advised);
});

test('a Worker that dies, even in silence, rejects the pending call', async () => {
  const search = (page) =>
    page.evaluate(() => engine.bestMove({ depth: 99 }).catch(({ code }) => code));

  const trapped = await pageWithEngine();
  const afterTrap = search(trapped);
  await trapped.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error('trap'))));
  assert.equal(await afterTrap, 'crashed');

  // The engine allows 20 seconds of silence, which a fake clock skips.
  const silent = await blankPage();
  await silent.clock.install();
  await silent.evaluate(async () => {
    window.engine = await (await import('/index.js')).createEngine();
  });
  const afterSilence = search(silent);
  const [worker] = silent.workers();
  const closed = new Promise((resolve) => worker.on('close', resolve));
  await worker.evaluate(() => void setTimeout(close, 10));
  await closed;
  await silent.clock.runFor(22_000);
  assert.equal(await Promise.race([afterSilence, silent.evaluate(() => 'pending')]), 'crashed');
});

/**
 * Starts the engine's script in a real Worker. The function that it returns sends a message, waits
 * for one that holds a text, and gives all that were heard, with objects as JSON.
 */
async function startWorker() {
  const page = await blankPage();
  await page.evaluate(async () => {
    const worker = new Worker('/crosier-worker.js', { name: 'crosier engine' });
    const heard = [];
    let wake = () => {};
    worker.onmessage = ({ data }) => {
      heard.push(typeof data === 'string' ? data : JSON.stringify(data));
      wake();
    };
    worker.postMessage({ module: await WebAssembly.compileStreaming(fetch('/crosier.wasm')) });
    window.exchange = async (message, part) => {
      worker.postMessage(message);
      while (!heard.some((line) => line.includes(part))) {
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
      return heard;
    };
  });
  return (...args) => page.evaluate((args) => exchange(...args), args);
}

test('a Worker hears commands in mid-search', async () => {
  const exchange = await startWorker();
  await exchange('go infinite', 'info depth 9 ');
  assert.doesNotMatch((await exchange('isready', 'readyok')).join(), /bestmove/);
  await exchange('stop', 'bestmove');
});

test("a Worker's search, with its pauses, has the nodes of the native one", async () => {
  const exchange = await startWorker();
  const heard = await exchange('bench suite', 'bench nodes');
  assert.match(heard.join(), RegExp(`bench nodes ${readCase('bench.json').nodes} `));
});

test("a Worker answers a bot's host with bare moves, and keeps errors apart", async () => {
  const exchange = await startWorker();
  const heard = await exchange('nonsense\nfen 6k1/5ppp/8/8/8/8/8/1R4K1 w\nget move', 'b1b8');
  assert.deepEqual(
    heard.filter((line) => !line.startsWith('{')),
    ['b1b8'],
  );
  assert.match(
    heard.find((line) => line.includes('nonsense')),
    /^\{"kind":"stderr"/,
  );
});

test("a Worker answers a typed call from White's side, and with no UCI", async () => {
  const exchange = await startWorker();
  const position = { moves: ['f3', 'e5', 'g4'], chess960: false };
  const call = { id: 7, call: { search: { position, limits: { depth: 3 }, rootMoves: [] } } };
  const heard = await exchange(call, '"kind":"answer","id":7');
  const answer = heard.find((line) => line.includes('"kind":"answer"'));
  assert.match(answer, /\{"type":"mate","value":-1\}/);
  assert.match(answer, /Qh4#/);
  assert.deepEqual(
    heard.filter((line) => !line.startsWith('{')),
    [],
  );
});

test('the drop-in Worker keeps early lines, posts only strings, and takes its wasm from the fragment', async () => {
  const page = await blankPage(ISOLATED);
  const talk = (url) =>
    page.evaluate(
      (url) =>
        new Promise((resolve) => {
          const [worker, lines] = [new Worker(url), []];
          worker.onerror = ({ message }) => resolve([message]);
          worker.onmessage = ({ data }) =>
            lines.push(data) && data.startsWith('bestmove') && resolve(lines);
          const commands = [
            'uci',
            'setoption name Threads value 2',
            'position startpos moves f2f3 e7e5 g2g4',
            'go movetime 200',
          ];
          for (const command of commands) worker.postMessage(command);
        }),
      url,
    );
  for (const url of [
    '/crosier-worker.js',
    `/crosier-worker.js#${encodeURIComponent('/crosier.wasm?v=2')}`,
  ]) {
    const lines = await talk(url);
    assert.deepEqual(
      [lines[0].slice(0, 15), lines.at(-1), page.errors],
      ['id name Crosier', 'bestmove d8h4', []],
    );
  }
  assert.match((await talk('/crosier-worker.js#/elsewhere.wasm'))[0], /elsewhere.wasm.*404/);
});

test('<crosier-board> promotes by touch and tells of the mate, under a strict policy', async () => {
  const page = await pageWithBoard({ fen: '6nb/5Ppk/7p/7K/8/8/8/8 w' }, { hasTouch: true });
  await square(page, 'f7').tap();
  await square(page, 'f8').tap();
  await page.getByRole('dialog').getByLabel('white knight').tap();
  assert.deepEqual([await events(page, 2), page.errors], [['f8=N#', 'checkmate'], []]);
  // A piece is replaced whenever the board is drawn, so it is found and measured in one go.
  const kingWidth = ({ shadowRoot }) =>
    shadowRoot.querySelector('[data-piece="wk"]').getBoundingClientRect().width;
  assert.ok((await page.locator('crosier-board').evaluate(kingWidth)) > 20);
});

test('<crosier-board> is played by keyboard and by mouse, and refuses an illegal drag', async () => {
  const page = await pageWithBoard({ elo: '1200' });
  await square(page, 'a1').focus();
  for (const key of ['ArrowUp', 'Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  assert.equal((await events(page, 2))[0], 'a3');
  await drag(page, 'g1', 'g4');
  await drag(page, 'g1', 'f3');
  assert.equal((await events(page, 3))[2], 'Nf3');
});

test('<crosier-board> follows its attributes, and keeps its game if one is faulty', async () => {
  const page = await pageWithBoard({ side: 'black', fen: '7k/6pp/8/8/8/8/7K/R7 w' });
  assert.deepEqual(await events(page, 2), ['Ra8#', 'checkmate']);
  await page.locator('crosier-board').evaluate((board) => board.setAttribute('fen', '<b>/8'));
  assert.equal((await events(page, 3))[2], 'bad-fen');
  assert.match(await page.getByRole('alert').textContent(), /8 ranks/);
  assert.equal(await square(page, 'a8').getAttribute('aria-label'), 'a8, white rook');
});
