// The tags in pages and browsers that are not the usual ones: recoloured, printed, scaled or hidden.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { drag, launchChromium, open, serve, square } from '../support/browser.js';
import { brightness, photograph, RECOLOURINGS } from '../support/pixels.js';
import { path, scratchFolder } from '../support/programs.js';

const folder = scratchFolder();
cpSync(path('tests/fixtures/pages'), folder, { recursive: true });
cpSync(path('web/dist'), join(folder, 'crosier'), { recursive: true });
const [host, browser] = [await serve(folder), await launchChromium()];
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

/** Each page's tag is `b`. */
async function pageOf(name) {
  const viewport = { width: 1400, height: 900 };
  const page = await open(browser, `${host}${name}.html`, { viewport, reducedMotion: 'reduce' });
  await page.evaluate(() => b.ready);
  return page;
}

/** How many squares the piece of a square is drawn from the middle of another. It runs in the page. */
function strayOf([from, to = from]) {
  const [piece, place] = [`[data-piece][data-square="${from}"]`, `[value="${to}"]`].map(
    (selector) => b.shadowRoot.querySelector(selector).getBoundingClientRect(),
  );
  const gap = (start, end) => piece[start] + piece[end] - place[start] - place[end];
  return Math.hypot(gap('left', 'right'), gap('top', 'bottom')) / 2 / place.width;
}

const nextFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

for (const { name, apply } of RECOLOURINGS) {
  test(`squares, pieces, marks and the bar can be told apart in ${name}`, async () => {
    const page = await pageOf('forced-colours');
    await apply(page);
    await drag(page, 'e2', 'e4');
    await square(page, 'g8').click();
    const colourAt = await photograph(page);
    const middle = (name) => colourAt(square(page, name));
    const corner = (name) => colourAt(square(page, name), 0.9, 0.1);
    const isLighter = async (light, dark) => brightness(await light) > brightness(await dark) + 30;
    assert.ok(await isLighter(corner('h1'), corner('a1')), 'the squares');
    assert.ok(await isLighter(corner('a7'), middle('a7')), 'a black pawn');
    assert.ok(await isLighter(middle('b2'), corner('b2')), 'a white pawn');
    for (const marked of [corner('e2'), corner('g8')])
      assert.notDeepEqual(await marked, await corner('c4'));
    assert.notDeepEqual(await middle('f6'), await corner('f6'));
    const bar = page.getByRole('meter');
    assert.ok(await isLighter(colourAt(bar, 0.5, 0.8), colourAt(bar, 0.5, 0.1)), 'the bar');
  });
}

test('on paper a game has its squares, its pieces on them, and all its moves', async () => {
  const page = await pageOf('print');
  await page.waitForFunction(`(${strayOf})(['f3']) < 0.2`);
  const streams = (await page.pdf())
    .toString('latin1')
    .matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs);
  const drawing = [...streams].map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1'))).join();
  assert.ok(drawing.includes('.5608 .651 .5412 rg'), 'the dark squares are filled with #8fa68a');
  // A page is laid out for paper and printed in one go, with no time for a script between.
  const stray = await page.evaluate(`b.style.width = '300px'; (${strayOf})(['h1'])`);
  assert.ok(stray < 0.2, `${stray}`);

  const long = await pageOf('hidden-list');
  await long.getByRole('button', { name: 'Show' }).click();
  await long.emulateMedia({ media: 'print' });
  const cutOff = (list) => list.scrollHeight - list.clientHeight;
  assert.equal(await long.locator('.moves').evaluate(cutOff), 0);
});

test('a move that is still being animated is printed as made', async () => {
  const page = await pageOf('print');
  await page.waitForFunction(`(${strayOf})(['f3']) < 0.2`);
  await page.emulateMedia({ media: 'print', reducedMotion: 'no-preference' });
  const stray = await page.evaluate(`b.ply = 1; b.ply; (${strayOf})(['g1'])`);
  assert.ok(stray < 0.2, `${stray}`);
});

test('a dragged piece stays under the pointer under a scale or a zoom, and while the page scrolls', async () => {
  for (const style of ['transform: scale(0.5); transform-origin: 0 0', 'zoom: 0.6', '']) {
    const page = await pageOf('drag-scale');
    await page.evaluate((css) => {
      b.parentNode.style = `${css}; height: 4000px; padding-top: 200px`;
    }, style);
    await page.waitForFunction(`(${strayOf})(['e2']) < 0.2`);
    await square(page, 'e2').hover();
    await page.mouse.down();
    await square(page, 'e4').hover();
    await nextFrames(page);
    assert.ok((await page.evaluate(strayOf, ['e2', 'e4'])) < 0.2, style);
    const { height } = await square(page, 'e4').boundingBox();
    await page.evaluate((pixels) => scrollBy(0, pixels), height);
    await nextFrames(page);
    assert.ok((await page.evaluate(strayOf, ['e2', 'e3'])) < 0.2, `${style}, scrolled`);
    await page.mouse.up();
    assert.deepEqual(await page.evaluate(() => b.moves), ['e2e3']);
  }
});

test('Escape closes the promotion picker, and only then the dialog around it', async () => {
  const page = await pageOf('dialog-escape');
  await page.getByRole('button', { name: 'Show' }).click();
  await drag(page, 'b7', 'b8');
  await page.getByLabel('Promote to').waitFor();
  await page.keyboard.press('Escape');
  assert.equal(await page.getByLabel('Promote to').count(), 0);
  assert.equal(await page.evaluate(() => d.open), true);
  await page.keyboard.press('Escape');
  assert.equal(await page.evaluate(() => d.open), false);
});

test('a tag that breaks a line parts two words of a game, and one within a line does not', async () => {
  const page = await pageOf('br-tags');
  assert.equal(await page.evaluate(() => b.ply), 6);
  await page.evaluate(() => {
    b.innerHTML =
      '<p>[White "Ann"]<br>\n[Black "Bob"]</p><p>1. d4</p><div>d5<!-- c5 --></div>2. <b>N</b>f3';
  });
  await page.getByText('Ann – Bob').waitFor();
  assert.deepEqual(await page.locator('.move').allTextContents(), ['1. d4', 'd5', '2. Nf3']);
});

test('a list that was hidden shows its current move when it appears', async () => {
  const page = await pageOf('hidden-list');
  await page.getByRole('button', { name: 'Show' }).click();
  await nextFrames(page);
  const [list, move] = await Promise.all(
    ['.moves', '[aria-current]'].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.ok(move.y >= list.y && move.y + move.height <= list.y + list.height + 1);
});

test('a puzzle takes any move that mates as fast as its solution, and no slower one', async () => {
  const page = await pageOf('puzzle-dual');
  const status = page.getByRole('status');
  await drag(page, 'b1', 'b6');
  assert.match(await status.textContent(), /^Rb6 is not the move/);
  await drag(page, 'b1', 'b7');
  assert.match(await status.textContent(), /^Rb7 is right/);
  await page.getByText('Now answer Kg8').waitFor();
  await drag(page, 'a2', 'a8');
  assert.equal(await status.textContent(), 'Ra8#. Solved!');
});

test("each variation of a puzzle's solution is as right as its main line", async () => {
  const page = await pageOf('puzzle-dual');
  await page.evaluate(() => {
    b.solution = '1. Ra7 (1. Ra3 Kg8 (1... Kh7 2. Rb7+) 2. Rb7 (2. Rb6)) (1.Kf2) Kg8 2. Rb6';
    window.faults = [];
    b.addEventListener('error', ({ detail }) => faults.push(detail.message));
  });
  await drag(page, 'a2', 'a3');
  await page.getByText('Now answer Kg8').waitFor();
  await drag(page, 'b1', 'b6');
  await page.getByRole('button', { name: 'Start again' }).click();
  await drag(page, 'g1', 'f2');
  assert.equal(await page.getByRole('status').textContent(), 'Kf2. Solved!');
  for (const faulty of ['Ra7 (Rb7', 'Ra7 )', '(Ra7)'])
    await page.evaluate((text) => b.setAttribute('solution', text), faulty);
  assert.deepEqual(await page.evaluate(() => faults), [
    'solution leaves a bracket open',
    'solution closes a bracket that is not open',
    'solution has a variation in place of no move',
  ]);
});

test("the arrow keys stop at the board's edges, and never scroll the page", async () => {
  const page = await pageOf('auto-dark');
  await page.evaluate(() =>
    addEventListener('keydown', (event) => Object.assign(window, { lastKey: event })),
  );
  for (const [name, key] of [
    ['a4', 'ArrowLeft'],
    ['h4', 'ArrowRight'],
    ['d8', 'ArrowUp'],
    ['d1', 'ArrowDown'],
  ]) {
    await square(page, name).press(key);
    const after = () => [b.shadowRoot.activeElement.value, lastKey.defaultPrevented];
    assert.deepEqual(await page.evaluate(after), [name, true]);
  }
});

test('the styles have no nested rule, which the oldest supported browsers would drop', async () => {
  const page = await pageOf('print');
  const nesting = await page.evaluate(() =>
    b.shadowRoot.adoptedStyleSheets
      .flatMap((sheet) => [...sheet.cssRules])
      .filter(({ cssText }) => cssText.includes('&'))
      .map(({ selectorText }) => selectorText),
  );
  assert.deepEqual(nesting, []);
});
