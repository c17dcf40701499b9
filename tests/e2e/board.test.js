// The board with no rules: its pieces, its options and drawing on it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drag, draw, square } from '../support/browser.js';
import { photograph } from '../support/pixels.js';
import { pageOf, writePieces } from '../support/tags.js';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w';

/** The board is `board`, and what it reports is in `told`. */
async function boardPage(options, view = { fen: START }, context = {}) {
  const page = await pageOf(
    '<div id="host" style="width: 320px; margin-bottom: 200vh"></div>',
    context,
  );
  await page.evaluate(
    async ([given, first]) => {
      const { createBoard } = await import('/crosier/board.js');
      window.told = [];
      const tell = (what) => told.push(what.message ?? what);
      window.board = createBoard(host, { ...given, onMove: tell, onPress: tell, onError: tell });
      addEventListener('arrows', ({ detail }) => told.push(detail.length));
      board.show(first);
    },
    [options, view],
  );
  page.drawn = () =>
    page.evaluate(() => board.arrows.map(({ from, to, color }) => `${color} ${from}${to}`));
  return page;
}

test("a page's own pieces are on the board and in the picker, and ours are never loaded", async () => {
  const view = { fen: '7k/P7/8/8/8/8/8/K7 w', moves: [...'qrbn'].map((role) => `a7a8${role}`) };
  const page = await boardPage({ pieces: writePieces() }, view);
  await drag(page, 'a7', 'a8');
  const knight = page.getByLabel('white knight').locator('image');
  assert.equal(await knight.getAttribute('href'), '/pieces/wN.svg');
  await page.keyboard.press('Escape');
  await page.waitForLoadState('networkidle');
  assert.deepEqual(await (await photograph(page))(square(page, 'h8')), [0, 0, 128]);
  assert.deepEqual([page.loaded.filter((name) => /sprite/.test(name)), page.errors], [[], []]);

  await assert.rejects(
    page.evaluate(() => board.configure({ pieces: '/k.svg' })),
    /{piece}/,
  );
  await page.evaluate(() => board.configure({ pieces: '/lost/{piece}.svg' }));
  await page.waitForFunction(() => told.includes('cannot load /lost/bK.svg'));
  await page.evaluate(() => board.configure({ pieces: undefined }));
  await page.locator('.sprite #wk').waitFor({ state: 'attached' });
});

test('quick moves slide at once, each from where its piece is seen', async () => {
  const page = await boardPage({ animation: 5000 }, { fen: '8/8/8/8/8/8/8/R6r w' });
  const seen = await page.evaluate(() => {
    const { shadowRoot } = host;
    const rook = shadowRoot.querySelector('[data-piece="wr"]');
    const row = () => Math.round((rook.getBoundingClientRect().top - host.offsetTop) / 40);
    board.show({ fen: '8/8/8/R7/8/8/8/7r w' });
    rook.getAnimations()[0].currentTime = 4999;
    for (const fen of ['8/8/R7/8/8/8/8/7r', 'R7/8/8/8/8/8/7r/8']) board.show({ fen });
    const running = [row(), shadowRoot.getAnimations().length];
    for (const animation of shadowRoot.getAnimations()) animation.finish();
    const finished = row();
    board.configure({ animation: 0 });
    board.show({ fen: '8/8/8/8/8/8/8/R6r' });
    return [...running, finished, row()];
  });
  assert.deepEqual(seen, [3, 2, 0, 7]);
});

test('coordinates lie above the pieces, in a margin, or nowhere', async () => {
  const page = await boardPage({ pieces: writePieces() });
  await page.waitForLoadState('networkidle');
  const shots = new Map();
  for (const coordinates of ['inside', 'none']) {
    await page.evaluate((options) => board.configure(options), { coordinates });
    shots.set(coordinates, await square(page, 'a8').screenshot());
  }
  // These pieces fill their squares, so they would hide whatever lay under them.
  assert.notDeepEqual(shots.get('inside'), shots.get('none'));
  await page.evaluate(() => {
    board.configure({ coordinates: 'outside' });
    board.show({ fen: 'r7/8/8/8/8/8/8/8 w', moves: ['a8h1'] });
  });
  const [frame, corner] = [page.locator('.frame'), square(page, 'a8')];
  assert.equal((await corner.boundingBox()).x - (await frame.boundingBox()).x, 13);
  assert.deepEqual(await page.locator('[data-piece]').boundingBox(), await corner.boundingBox());
  await drag(page, 'a8', 'h1');
  assert.deepEqual(await page.evaluate(() => told), ['a8h1']);
});

test('the right button draws in four colours, and a click or a move erases only that', async () => {
  const page = await boardPage({ drawable: true });
  await draw(page, 'e2', 'e4');
  await draw(page, 'd5', 'd5', 'Shift');
  await draw(page, 'g1', 'f3', 'Alt');
  await draw(page, 'b1', 'c3', 'Control', 'Alt');
  assert.deepEqual(await page.drawn(), ['green e2e4', 'red d5d5', 'blue g1f3', 'yellow b1c3']);
  await draw(page, 'e2', 'e4');
  await draw(page, 'd5', 'd5');
  assert.deepEqual(await page.drawn(), ['blue g1f3', 'yellow b1c3', 'green d5d5']);
  await page.evaluate(() => {
    board.arrows = [...board.arrows, { from: 'h2', to: 'h4', color: 'purple' }];
  });
  await square(page, 'a4').click();
  await draw(page, 'e2', 'e4');
  await page.evaluate(() => board.show({ fen: '8/8/8/8/8/8/8/K7 w' }));
  assert.deepEqual(await page.drawn(), ['purple h2h4']);
  assert.deepEqual(await page.evaluate(() => told), [1, 2, 3, 4, 3, 3, 'a4', 1, 2, 1]);
});

test('arrows that the page saves outlast a click, and the right button first calls off premoves', async () => {
  const page = await boardPage({ drawable: true }, { fen: START, drawn: [], readonly: true });
  await draw(page, 'e2', 'e4');
  await square(page, 'a4').click();
  assert.deepEqual(await page.drawn(), ['green e2e4']);
  await page.evaluate((fen) => board.show({ fen, drawn: [], premove: ['e7e5', 'e5e4'] }), START);
  assert.equal(await page.locator('.premove').count(), 3);
  await draw(page, 'h5', 'h6');
  assert.deepEqual([await page.drawn(), await page.evaluate(() => told.at(-1))], [[], 'h5']);
});

test('the digits draw, Escape gives a stroke up, and Delete erases', async () => {
  const page = await boardPage({ drawable: true });
  await square(page, 'a1').focus();
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('2 ArrowUp ArrowRight 2 4 4 1 ArrowUp Escape');
  assert.deepEqual(await page.drawn(), ['red a1b2', 'yellow b2b2']);
  assert.equal(await page.locator('.arrows > *').count(), 2);
  await press('Delete');
  assert.deepEqual(await page.drawn(), []);
});

test('a finger that rests draws without scrolling, and takes the colours in turn', async () => {
  const page = await boardPage({ drawable: true }, undefined, { hasTouch: true, isMobile: true });
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type, name) => {
    const box = name && (await square(page, name).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  const seen = [];
  for (let stroke = 0; stroke < 5; stroke++) {
    await touch('touchStart', 'd3');
    await page.locator('.arrows circle').waitFor();
    for (const name of ['d4', 'd5', 'd6']) await touch('touchMove', name);
    await touch('touchEnd');
    seen.push(`${await page.drawn()}`);
  }
  assert.deepEqual(seen, ['green d3d6', 'red d3d6', 'blue d3d6', 'yellow d3d6', '']);
  assert.equal(await page.evaluate(() => scrollY), 0);
});
