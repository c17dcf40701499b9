import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/access.js';
import { launchFirefox } from '../support/browser.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

/** Each leads from the view before it to another. */
const TOUR = {
  welcome: (page) => page.says('How well do you play?'),
  setup: (page) =>
    page
      .push('Set up a game myself')
      .then(page.unfold)
      .then(() => page.getByLabel('Clock').selectOption('Custom')),
  game: (page) => page.start().then(() => page.exchange('e4')),
  ending: (page) =>
    page
      .push('Resign')
      .then(() => page.push('Yes, resign'))
      .then(() => page.locator('.highlights[aria-busy="false"]').waitFor()),
  rating: (page) => page.push('New game').then(() => page.locator('.rating-graph').waitFor()),
  hint: (page) =>
    page
      .start()
      .then(() => page.push('Hint'))
      .then(() => page.says('Press Hint again')),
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
    const page = await visit(site, await visitor({ ...screen, isAsked: true }));
    await assertAccessible(page, TOUR);
  });
}

/** Runs in the page. It leaves out squares, links inside sentences, and a field that only a keyboard reveals. */
function smallTargets() {
  return [...document.querySelectorAll('button, a, select, textarea, summary, input')]
    .map((control) => control.closest('label') ?? control)
    .filter(
      (target) => target.checkVisibility() && !target.matches('p a, .board *, .tour .typed-move *'),
    )
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
    .map(({ outerHTML }) => outerHTML);
}

test('on a small phone, every target beside the board has 44 pixels', async () => {
  const viewport = { width: 360, height: 640 };
  const page = await visit(site, await visitor({ ...PHONE, viewport, isAsked: true }));
  for (const [view, enter] of Object.entries(TOUR)) {
    await enter(page);
    assert.deepEqual(await page.evaluate(smallTargets), [], view);
  }
});

test('a win is shown with motion, unless the visitor has asked for less', async () => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await visit(site, await visitor({ reducedMotion }));
    await page.start({ fen: 'k7/8/1K6/8/8/8/8/2Q5 w' });
    await page.key('Qc8');
    await page.says('You won!');
    const moving = await page
      .locator('.ending *')
      .evaluateAll(
        (all) => all.filter((each) => getComputedStyle(each).animationName !== 'none').length,
      );
    assert.equal(moving > 0, reducedMotion !== 'reduce');
  }
});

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
  await push('Set up a game myself');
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
  for (const name of ['Resign', 'Yes, resign']) await push(name);
  // The card is hidden until its entrance, and Puppeteer would click through it.
  const card = await page.waitForSelector('.end-card');
  await card.evaluate((own) => Promise.all(own.getAnimations().map(({ finished }) => finished)));
  await push('Review');
  await page.waitForSelector('.graph canvas');
  assert.match(await page.$eval('.errors', (list) => list.textContent), /Rh3\?/);
  assert.deepEqual(errors, []);
});
