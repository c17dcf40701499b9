import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadRules } from 'crosier/rules';
import { drag, launchChromium, open, serve, square } from './support/browser.js';
import { path } from './support/programs.js';

const rules = await loadRules();
const browser = await launchChromium();
const site = await serve(path('www/dist'), { base: '/some/folder/' });
after(() => browser.close());

const playedMoves = (page) => page.locator('#moves span').allTextContents();
const untilEngineHasMoved = (page) =>
  page
    .getByRole('status')
    .filter({ hasText: /Your move|wins|Draw/ })
    .waitFor();

test('a person plays a game to its end, by dragging', async () => {
  const page = await open(browser, site);
  await untilEngineHasMoved(page);
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  let moves = [];
  while (!rules.status({ moves }).outcome) {
    // The king walks up the board, which does not take long.
    const legal = rules.legalMoves({ moves });
    const advance = ({ san, uci }) =>
      (san[0] === 'K' ? 10 * (uci[3] - uci[1]) : 0) + (/^[ef]/.test(uci) ? 1 : 0);
    const { uci } = legal
      .filter(({ uci }) => uci.length === 4)
      .toSorted((a, b) => advance(b) - advance(a))[0];
    await drag(page, uci.slice(0, 2), uci.slice(2));
    await page
      .locator('#moves span')
      .nth(moves.length + 1)
      .waitFor();
    moves = await playedMoves(page);
  }
  assert.equal(await page.getByRole('status').textContent(), 'Black wins by checkmate');
  assert.equal(await page.locator('#score').textContent(), '−M1');
  assert.ok((await page.locator('#line').textContent()).endsWith(moves.at(-1)));
  assert.deepEqual(page.errors, []);
});

test('on a phone, a person takes Black and taps a move', async () => {
  const page = await open(browser, site, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  await page.getByLabel('Strength').selectOption('800');
  await page.getByRole('button', { name: 'Play Black' }).tap();
  await page.getByText('Crosier played').waitFor();
  await square(page, 'g8').tap();
  await square(page, 'f6').tap();
  assert.equal((await playedMoves(page))[1], 'Nf6');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(page.errors, []);
});
