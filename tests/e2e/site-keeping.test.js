import assert from 'node:assert/strict';
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serve, square } from '../support/browser.js';
import { path, scratchFolder } from '../support/programs.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

const seconds = async (page) => {
  const [minutes, rest] = (await page.getByLabel("white's clock").textContent()).split(':');
  return 60 * minutes + Number(rest);
};
/** Where a row is on the screen, once the page has drawn what scrolling there was. */
const restingTop = (row) =>
  row.evaluate(async (element) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return Math.round(element.getBoundingClientRect().top);
  });
const countGames = (pgn) => pgn.match(/\[Event /g).length;

test('the game, its clocks, the analysis and the settings survive a reload', async () => {
  const page = await visit();
  await page.push('Dark theme');
  await page.start({ strength: 800, clock: '30+0' });
  await page.exchange('e4');
  await page.says('29:57');
  const [moves, left] = [await page.moves(), await seconds(page)];
  await page.paste(SCHOLARS_MATE);
  await page.push('Next move');
  await page.key('c5');
  await page.reload();
  await page.locator('.variation [aria-current="true"]', { hasText: 'c5' }).waitFor();
  await page.show('Play');
  await page.says('Crosier 800');
  assert.deepEqual(await page.moves(), moves);
  const now = await seconds(page);
  assert.ok(now <= left + 1 && now > left - 60, `${left}, then ${now}`);
  await page.button('Light theme').waitFor();
  await page.exchange('Nf3');
});

test('after a crash a new tab takes up the game, and an abandoned one can be resumed', async () => {
  const context = await visitor();
  const first = await visit(site, context);
  await first.start();
  await first.exchange('d4');
  await first.stored(([game]) => game?.content.moves.length === 2);
  await first.close();
  const page = await visit(site, context);
  await page.plies(2);
  await page.push('New game');
  await page.start();
  await page.exchange('h3');
  await page.show('Games');
  assert.equal(countGames(await page.download('Export all')), 2);
  await page.getByRole('button', { name: 'In progress' }).last().click();
  await page.says('d4');
});

test('a reload in the very instant of a move keeps it', async () => {
  const page = await visit(`${site}#analyse`);
  await page.key('e4');
  await page.stored((games) => games.length === 1);
  await page.evaluate(async () => {
    // This transaction keeps every other waiting until the page is gone.
    const opening = indexedDB.open('crosier');
    await new Promise((resume) => opening.addEventListener('success', resume));
    const games = opening.result.transaction('games', 'readwrite').objectStore('games');
    const hold = () => games.count().addEventListener('success', hold);
    hold();
  });
  await page.key('c5');
  await page.reload();
  await page.plies(2);
});

test("the editor's position survives a reload", async () => {
  const page = await visit(`${site}#editor`);
  await page.push('Clear');
  await page.push('white king');
  await square(page, 'c3').click();
  await page.reload();
  assert.match(await page.getByLabel('FEN').inputValue(), /^8\/8\/8\/8\/8\/2K5\/8\/8 w /);
});

test('a retry survives a reload, and Back leads from it to the review', async () => {
  const page = await visit(`${site}#analyse`);
  await page.paste(SCHOLARS_MATE);
  await page.push('Review this game');
  await page.push("Retry Black's mistakes");
  await page.push('Show the answer');
  await page.reload();
  await page.says('The best is 3…');
  await page.goBack();
  await page.button("Retry Black's mistakes").waitFor();
  await page.goForward();
  await page.says('The best is 3…');
  await page.paste('1. d4');
  await page.goBack();
  await page.plies(1);
});

test('the open file, its search and the place in it survive Back and a reload', async () => {
  const page = await visit(`${site}#games`);
  const game = (_, n) => `[White "${n % 2 ? 'Odd' : 'Even'} ${n}"]\n[Black "B"]\n\n1. e4 *\n\n`;
  await page.choose(['club.pgn', Array.from({ length: 300 }, game).join('')]);
  await page.getByLabel('Search').fill('odd');
  await page.push('Show more');
  const row = page.locator('.scrolling').getByRole('button', { name: 'Odd 161 – B' });
  await row.scrollIntoViewIfNeeded();
  const top = await restingTop(row);
  await row.click();
  await page.plies(1);
  for (const comeBack of ['goBack', 'reload']) {
    await page[comeBack]();
    await page.says('150 of 300 games');
    await page.listed(1);
    assert.equal(await restingTop(row), top, comeBack);
  }
  await page.push('Close the file');
  await page.reload();
  await page.listed(1);
  assert.equal(await page.getByText('club.pgn').count(), 0);
});

test('Back returns to the place among the saved games', async () => {
  const page = await visit(`${site}#games`, await visitor(PHONE));
  for (let n = 0; n < 14; n++) await page.paste(`[White "No ${n}"]\n[Black "B"]\n\n1. e4 *`);
  await page.show('Games');
  const row = page.getByRole('button', { name: 'No 2 – B' });
  await row.scrollIntoViewIfNeeded();
  const top = await restingTop(row);
  await row.click();
  await page.plies(1);
  await page.goBack();
  assert.equal(await restingTop(row), top);
});

test('it is installable, works offline after one visit, and an update interrupts no game', async () => {
  const folder = scratchFolder();
  cpSync(path('www/dist'), folder, { recursive: true });
  const context = await visitor({ serviceWorkers: 'allow' });
  const page = await visit(await serve(folder, { base: '/chess/' }), context);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );

  await page.start();
  await page.exchange('e4');
  appendFileSync(join(folder, 'sw.js'), '\n// another version');
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
    await registration.update();
  });
  await page.waitForFunction(() => registration.waiting);
  await page.exchange('Nf3');
  assert.equal(await page.evaluate(() => registration.waiting.state), 'installed');

  rmSync(folder, { recursive: true });
  await context.setOffline(true);
  await page.reload();
  await page.plies(4);
  await page.exchange('h3');
  await page.paste(SCHOLARS_MATE);
  await page.push('Review this game');
  await page.locator('.graph canvas').waitFor();
});
