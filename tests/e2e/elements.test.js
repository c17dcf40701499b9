// The tags, as a page uses them. `browser.test.js` holds what the first release's board promised.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import { drag, draw, ISOLATED, square } from '../support/browser.js';
import { examplesIn, path } from '../support/programs.js';
import { RECIPE_CHECKS } from '../support/recipes.js';
import { folder, IMPORT, pageOf, readyPage, writePieces } from '../support/tags.js';

const GAME = `[White "Ann"] [Black "<i>Bob</i>"]
    1. e4 {Best by <b>test</b> [%cal Gd2d4][%csl Re4][%eval 0.3]} e5 (1... c5 $1 2. Nf3) 2. Nf3 1-0`;
const PUZZLE =
  '<crosier-puzzle fen="5r1k/6pp/7N/8/8/1Q6/8/6K1 w" solution="1. Qg8+ f8g8 2.Nf7#"></crosier-puzzle>';

writeFileSync(join(folder, 'game.pgn'), `${GAME} {Réti}`);

test('with no opponent the page makes the other moves, and may veto, undo and flip', async () => {
  const page = await readyPage('<crosier-board opponent="none"></crosier-board>');
  await page.evaluate(() => {
    tag.addEventListener(
      'beforemove',
      (event) => event.detail.piece === 'knight' && event.preventDefault(),
    );
  });
  for (const [from, to] of [
    ['g1', 'f3'],
    ['e2', 'e4'],
    ['e7', 'e5'],
  ])
    await drag(page, from, to);
  assert.deepEqual(await page.hears(1), ['move e4']);
  await assert.rejects(
    page.evaluate(() => tag.play('Ke7')),
    /not a legal move/,
  );
  const states = await page.evaluate(() => {
    tag.play({ from: 'c7', to: 'c5' });
    // As a framework does, which keeps the position in its own state.
    tag.setAttribute('fen', tag.fen);
    const before = tag.moves;
    tag.undo();
    tag.flip();
    tag.arrows = [
      { from: 'c7', to: 'c5' },
      { from: 'e4', color: 'purple' },
    ];
    return [before, tag.moves, tag.turn, tag.getAttribute('orientation')];
  });
  assert.deepEqual(states, [['e2e4', 'c7c5'], ['e2e4'], 'black', 'black']);
  assert.equal(await page.locator('.squares button').first().getAttribute('value'), 'h1');
  assert.equal(await page.locator('.arrows > *').count(), 2);
  await assert.rejects(
    page.evaluate(() => Object.assign(tag, { arrows: [{ from: 'e9' }] })),
    /square/,
  );
  assert.deepEqual([page.workers(), page.errors], [[], []]);
});

test('what a page sets and calls too early is kept, and two people get a result and a new game', async () => {
  const page = await pageOf(`<crosier-board></crosier-board><script type="module">
    tag.opponent = 'person';
    await import('/crosier/element.js');
    for (const move of ['f3', 'e5', 'g4']) tag.play(move);
  </script>`);
  await page.hears(3);
  await drag(page, 'd8', 'h4');
  assert.equal(await page.getByRole('status').textContent(), 'Black wins by checkmate');
  await page.getByRole('button', { name: 'New game' }).click();
  assert.deepEqual((await page.hears(6)).slice(3), ['move Qh4#', 'gameover checkmate', 'newgame']);
  assert.deepEqual(
    [await page.evaluate(() => tag.moves), page.workers(), page.errors],
    [[], [], []],
  );
});

test('moves are heard in order though a listener answers them, and a mate though it sets a new game', async () => {
  const page = await readyPage('<crosier-board opponent="none"></crosier-board>');
  const told = await page.evaluate(() => {
    const [answers, events] = [{ f3: 'e5', g4: 'Qh4#' }, []];
    tag.addEventListener('move', ({ detail: { san } }) => {
      if (san in answers) tag.play(answers[san]);
      if (san === 'Qh4#') tag.side = 'black';
    });
    for (const type of ['move', 'gameover'])
      tag.addEventListener(type, ({ detail }) => events.push(detail.san ?? detail.reason));
    for (const move of Object.keys(answers)) tag.play(move);
    return events;
  });
  assert.deepEqual(told, ['f3', 'e5', 'g4', 'Qh4#', 'checkmate']);
});

test('a solution may be written as books print it', async () => {
  const fen = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -';
  const solutions = ['1. ... e5', '...e5', '… e5.', '1...e5 2. Nf3 ... Nc6.', '12 … e5 0-1'];
  const page = await readyPage(
    solutions
      .map((moves) => `<crosier-puzzle fen="${fen}" solution="${moves}"></crosier-puzzle>`)
      .join(''),
  );
  assert.deepEqual(await page.evaluate(() => heard), []);
  assert.equal(await page.getByRole('button', { name: 'Hint' }).count(), solutions.length);
});

test('the notice of a failed evaluation goes when the next one works', async () => {
  const page = await readyPage('<crosier-board opponent="person" evaluation></crosier-board>', {
    prepare: (fresh) => fresh.route('**/crosier.wasm', (route) => route.abort(), { times: 1 }),
  });
  const retry = page.getByRole('button', { name: 'Try again' });
  await retry.waitFor();
  await page.evaluate(() => tag.play('e4'));
  await retry.waitFor({ state: 'hidden' });
});

test('a diagram needs no kings, reads out its pieces, and takes no moves', async () => {
  const page = await readyPage(
    '<crosier-board readonly fen="8/8/8/3N4/8/8/8/8" arrows="d5e7 Rc3"></crosier-board>',
  );
  await page.getByRole('img', { name: 'White: knight d5. Black: nothing.' }).waitFor();
  assert.equal(await page.locator('.arrows > *').count(), 2);
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => tag.shadowRoot.activeElement), null);
  await page.evaluate(() => tag.setAttribute('fen', '8/8/9'));
  assert.deepEqual(await page.hears(1), ['error bad-fen']);
});

test('a board has a sensible size in any parent, and takes the size that it is given', async () => {
  const boxes = {
    '': 640,
    'display: flex; justify-content: center; align-items: center': 640,
    'display: grid; place-content: center': 640,
    'display: inline-block': 640,
    'display: grid; grid-template-columns: 1fr 1fr; width: 400px': 200,
  };
  const board = (style = '') => `<crosier-board readonly style="${style}"></crosier-board>`;
  const html = Object.keys(boxes)
    .map((style) => `<div style="${style}">${board()}</div>`)
    .join('');
  const viewport = { width: 1280, height: 800 };
  const page = await readyPage(html + board('width: 900px') + board('max-width: 300px'), {
    viewport,
  });
  const sizes = await page
    .locator('.frame')
    .evaluateAll((all) => all.map((frame) => [frame.offsetWidth, frame.offsetHeight]));
  assert.deepEqual(
    sizes,
    [...Object.values(boxes), 900, 300].map((side) => [side, side]),
  );
});

test('a failed download of the rules or of the engine can be tried again', async () => {
  const prepare = (page) =>
    Promise.all(
      ['crosier-rules', 'crosier'].map((name) =>
        page.route(`**/${name}.wasm`, (route) => route.abort(), { times: 1 }),
      ),
    );
  const page = await pageOf(
    `${IMPORT}<crosier-board side="black" fen="7k/6pp/8/8/8/8/7K/R7 w"></crosier-board>`,
    { prepare },
  );
  for (const count of [1, 2]) {
    await page.hears(count);
    await page.getByRole('button', { name: 'Try again' }).click();
  }
  assert.deepEqual(await page.hears(4), [
    'error load-failed',
    'error load-failed',
    'move Ra8#',
    'gameover checkmate',
  ]);
});

test('eight boards share one engine, which goes with the last; undo takes back its reply too', async () => {
  const page = await readyPage('<crosier-board elo="800"></crosier-board>'.repeat(8));
  assert.equal(page.workers().length, 0);
  await page.evaluate(() => {
    for (const board of document.querySelectorAll('crosier-board')) board.play('e4');
  });
  await page.hears(16);
  assert.equal(page.workers().length, 1);
  assert.deepEqual(await page.evaluate(() => tag.undo() ?? tag.moves), []);
  await Promise.all([
    page.workers()[0].waitForEvent('close'),
    page.evaluate(() => document.body.replaceChildren()),
  ]);
});

test("under worker-src 'self' and Trusted Types, a board plays with the page's own engine", async () => {
  const policy = (name) => ({
    ...ISOLATED,
    'content-security-policy': `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:; require-trusted-types-for 'script'; trusted-types ${name}`,
  });
  const start = async () => {
    const { createEngine } = await import('/crosier/index.js');
    tag.engine = createEngine({ workerUrl: '/crosier/crosier-worker.js', threads: 2 });
    tag.play('e4');
    return tag.engine.then(
      ({ threads }) => threads,
      ({ message }) => message,
    );
  };
  const page = await readyPage('<crosier-board></crosier-board>', { headers: policy('crosier') });
  assert.equal(await page.evaluate(start), 2);
  await square(page, 'd2').and(page.locator('.movable')).waitFor();
  assert.deepEqual([page.workers().length, page.errors], [2, []]);

  const stricter = await readyPage('<crosier-board></crosier-board>', { headers: policy('other') });
  assert.match(await stricter.evaluate(start), /trusted-types directive must allow crosier/);
});

test("a page's engine and a board's share one Trusted Types policy", async () => {
  const policy = "require-trusted-types-for 'script'; trusted-types crosier";
  const page = await readyPage('<crosier-board></crosier-board>', {
    headers: { 'content-security-policy': policy },
  });
  await page.evaluate(async () => {
    await (await import('/crosier/index.js')).createEngine();
    tag.play('e4');
  });
  await square(page, 'd2').and(page.locator('.movable')).waitFor();
  assert.deepEqual([page.workers().length, page.errors], [2, []]);
});

test('a game is stepped through by keys and clicks, into variations, and its text stays text', async () => {
  const text = GAME.replaceAll('<', '&lt;');
  const page = await readyPage(`<crosier-game ply="1" evaluation>${text}</crosier-game>`);
  await page.getByText('Ann – <i>Bob</i>').waitFor();
  assert.equal(await page.locator('.comment').textContent(), 'Best by <b>test</b>');
  assert.equal(await page.locator('.arrows > *').count(), 2);
  assert.equal(await page.getByRole('meter').getAttribute('aria-valuetext'), '+0.30');
  assert.equal(page.workers().length, 0);
  await page.getByRole('group', { name: 'Moves' }).focus();
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  assert.match(await page.locator('[aria-live]').textContent(), /^1… black: c5\. One alternative/);
  await page.keyboard.press('Home');
  await page.getByRole('button', { name: '1… c5!' }).click();
  await page.evaluate(() => tag.setAttribute('ply', 99));
  assert.deepEqual(await page.hears(5), ['step e5', 'step c5', 'step', 'step c5', 'step Nf3']);
  assert.equal(await page.evaluate(() => tag.ply), 3);
  await page.getByRole('meter').getByText(/\d/).waitFor();

  await page.evaluate(() => tag.replaceChildren('1. d4 d5 2. Ke3'));
  assert.equal((await page.hears(6))[5], 'error bad-pgn');
  assert.deepEqual(
    [await page.locator('.move').allTextContents(), page.errors],
    [['1. d4', 'd5'], []],
  );
});

test('a puzzle refuses a wrong move, hints, answers, and takes any mate', async () => {
  const page = await readyPage(PUZZLE);
  await drag(page, 'b3', 'b8');
  await page.getByRole('button', { name: 'Hint' }).click();
  assert.equal(await page.getByRole('status').textContent(), 'Move the queen on b3.');
  for (const name of ['b3', 'g8']) await square(page, name).press('Enter');
  await page.getByText('Now answer Rxg8').waitFor();
  await drag(page, 'h6', 'f7');
  await page.evaluate(
    () => Object.assign(tag, { fen: 'rr5k/8/8/8/8/8/6PP/7K b', solution: 'Ra1#' }) && 0,
  );
  await page.getByText('Black to move').waitFor();
  await drag(page, 'b8', 'b1');
  await page.evaluate(() => tag.setAttribute('solution', 'Ra1 Ra2'));
  assert.deepEqual(await page.hears(4), [
    'wrong Qb8',
    'solved Nf7#',
    'solved Rb1#',
    'error bad-move',
  ]);
});

test('twenty diagrams, games and puzzles load under 150 KB and no Worker, and pass axe', async (t) => {
  const tags = [
    '<crosier-board readonly></crosier-board>',
    '<crosier-game src="game.pgn"></crosier-game>',
    PUZZLE,
  ];
  const page = await readyPage(
    `<main><h1>Chess</h1>${Array.from({ length: 20 }, (_, index) => tags[index % 3]).join('')}</main>`,
  );
  const files = [...new Set(page.loaded)].map((name) =>
    readFileSync(join(folder, name.replace(/\/$/, '/index.html'))),
  );
  const bytes = files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0);
  t.diagnostic(`${bytes / 1000} KB`);
  assert.ok(bytes < 150_000, `${bytes}`);
  assert.ok(!files.some((file) => file.includes('review.hangs')));
  const onDemand = /\/(editing|live-lines|teaching|reviewing|picture|de|es|fr|en-review)-/;
  assert.deepEqual(
    page.loaded.filter((name) => onDemand.test(name)),
    [],
  );
  assert.deepEqual(
    [page.workers(), page.errors, await page.locator('.players').count()],
    [[], [], 7],
  );

  await page.evaluate(() => {
    for (const later of document.querySelectorAll('main > :nth-child(n + 5)')) later.remove();
  });
  await page.addScriptTag({ path: path('node_modules/axe-core/axe.min.js') });
  const violations = await page.evaluate(async () => (await axe.run()).violations);
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
});

test('the pages of the docs run as printed', async () => {
  const signsByPage = {
    elements: ['.arrows polygon', '.movable', '.movable'],
    languages: ['text=Muove il Bianco.'],
  };
  for (const [name, signs] of Object.entries(signsByPage)) {
    const examples = examplesIn(`docs/${name}.md`, 'html');
    assert.equal(examples.length, signs.length);
    for (const [index, html] of examples.entries()) {
      const page = await pageOf(html);
      await page.locator(signs[index]).first().waitFor();
      assert.deepEqual(page.errors, []);
    }
  }
});

test('the recipes run as printed in plain HTML', async () => {
  const recipes = examplesIn('docs/recipes.md', 'html');
  writePieces();
  assert.equal(recipes.length, RECIPE_CHECKS.length);
  for (const [index, html] of recipes.entries()) {
    assert.ok(html.trim().split('\n').length <= 20);
    const page = await pageOf(html);
    await RECIPE_CHECKS[index](page);
    assert.deepEqual(page.errors, []);
    await page.close();
  }
});

test("each tag takes the page's pieces and looks, and ours are never downloaded", async () => {
  const looks = `pieces="${writePieces()}" coordinates="none" animation="0" drawable`;
  const names = ['board', 'game', 'puzzle'];
  const page = await readyPage(
    names.map((name) => `<crosier-${name} ${looks} solution="e4"></crosier-${name}>`).join(''),
  );
  await page.evaluate(() => addEventListener('arrows', ({ detail }) => heard.push(detail[0].to)));
  for (const name of names) {
    const tag = page.locator(`crosier-${name}`);
    assert.equal(await tag.locator('[data-coordinates="none"] image').count(), 32);
    await draw(Object.assign(tag, { mouse: page.mouse }), 'e2', 'e4');
    assert.deepEqual(await tag.evaluate(({ arrows }) => arrows), [
      { from: 'e2', to: 'e4', color: 'green' },
    ]);
  }
  assert.deepEqual(
    page.loaded.filter((name) => /sprite/.test(name)),
    [],
  );
  await page.evaluate(() => tag.setAttribute('animation', 'slow'));
  assert.deepEqual(await page.hears(4), ['e4', 'e4', 'e4', 'error bad-option']);
});

test('a picture has the squares, the pieces and the arrows, from the side at the bottom', async () => {
  const style = '--crosier-light: white; --crosier-dark: gray; --crosier-red: red';
  const colours = async (attributes) => {
    const page = await readyPage(
      `<crosier-board readonly fen="7k/8/8/8/8/8/8/8" arrows="Rb4g4" style="${style}" ${attributes}></crosier-board>`,
    );
    return page.evaluate(async () => {
      const image = await createImageBitmap(await tag.picture());
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const at = ([x, y]) =>
        `${pen.getImageData(120 * x + 60, 120 * y + 85, 1, 1).data.slice(0, 3)}`;
      return [
        [7, 0],
        [0, 7],
        [0, 0],
        [4, 3.8],
      ].map(at);
    });
  };
  assert.deepEqual(await colours(`pieces="${writePieces()}"`), [
    '0,0,128',
    '128,128,128',
    '255,255,255',
    '255,64,64',
  ]);
  const [corner, king] = await colours('orientation="black"');
  assert.equal(corner, '128,128,128');
  assert.notEqual(king, corner);
});
