import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/access.js';
import { launchFirefox } from '../support/browser.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

/** Each leads from the view before it to another. */
const TOUR = {
  setup: (page) => page.getByLabel('Clock').selectOption('30+0'),
  game: (page) => page.start().then(() => page.exchange('e4')),
  notice: (page) => page.paste('no chess').then(() => page.says('cannot be opened')),
  games: (page) =>
    page
      .push('Dismiss')
      .then(() => page.paste(`${SCHOLARS_MATE}\n\n[White "X"]\n\n1. e5 *`))
      .then(() => page.says('Unreadable')),
  analysis: (page) =>
    page
      .getByRole('button', { name: 'Ann – Bob' })
      .click()
      .then(() => page.shared('FEN')),
  review: (page) => page.push('Review this game').then(() => page.goToError('Nf6')),
  story: (page) => page.locator('.key-moments button').first().click(),
  told: (page) => page.push('Show the answer').then(() => page.says('The best is')),
  retry: (page) => page.push('Back to the review').then(() => page.push("Retry Black's mistakes")),
  editor: (page) => page.push('Back to the review').then(() => page.push('Edit position')),
  settings: (page) => page.push('Settings').then(() => page.getByLabel('Walnut').check()),
  developers: (page) =>
    page
      .getByRole('dialog')
      .getByRole('link', { name: 'Developers' })
      .click()
      .then(() => page.locator('.movable').first().waitFor()),
};

for (const [name, screen] of Object.entries({
  phone: PHONE,
  desktop: { viewport: { width: 1440, height: 900 } },
})) {
  test(`on a ${name}, each view fits, and axe finds nothing in either theme`, async () => {
    const page = await visit(site, await visitor(screen));
    await assertAccessible(page, TOUR);
  });
}

test('on a phone, a mistake and the editor bring the board into sight', async () => {
  const page = await visit(site, await visitor(PHONE));
  const seesBoard = () =>
    page.waitForFunction(() => document.querySelector('.board').getBoundingClientRect().top > -1);
  await page.paste(SCHOLARS_MATE);
  await TOUR.review(page);
  await seesBoard();
  await page.push('Edit position');
  await page.says('To move');
  await seesBoard();
});

test('in Firefox, a game is played and reviewed', async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const [page, errors] = [await firefox.newPage(), []];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 1200, height: 800 });
  await page.goto(site);
  const push = (name) => page.locator(`button::-p-text(${name})`).click();
  for (const [index, squares] of [
    ['h2', 'h4'],
    ['h1', 'h3'],
  ].entries()) {
    for (const name of squares) await page.locator(`.board >>> [value="${name}"]`).click();
    await page.waitForFunction(
      (plies) => document.querySelectorAll('.move').length === plies,
      {},
      2 * index + 2,
    );
  }
  for (const name of ['Resign', 'Yes, resign', 'Review']) await push(name);
  await page.waitForSelector('.graph canvas');
  assert.match(await page.$eval('.errors', (list) => list.textContent), /Rh3\?/);
  assert.deepEqual(errors, []);
});
