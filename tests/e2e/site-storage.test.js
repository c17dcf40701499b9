// Twins of stored games, and storage that is unreadable, full, blocked or at risk.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { launchFirefox } from '../support/browser.js';
import { annsGames, HUNG, importAsAnn } from '../support/my-games.js';
import { SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';
import { breakDown, fragile, raiseVersion } from '../support/storage.js';
import { gamesIn, library, row, visitorOf } from '../support/stored-versions.js';

test('storage that cannot be read gives no empty export, backup or list', async () => {
  const page = await visit(library, await visitorOf(1));
  const downloads = [];
  page.on('download', (file) => downloads.push(file.suggestedFilename()));
  await page.listed(3);
  await raiseVersion(page);
  await page.push('Export all');
  await page.says(/Your saved games cannot be read .* so nothing was exported/);
  await page.push('Back up');
  await page.says('No backup was made');
  await row(page, 'Ann – Bob').click();
  await page.says('The game cannot be opened');
  for (const isHidden of [true, false]) await page.setHidden(isHidden);
  await page.says('games may be missing here');
  await page.listed(3);

  await page.paste('1. d4');
  await page.show('Games');
  await page.listed(4);
  assert.equal((await gamesIn(await page.download('Export all'))).length, 1);
  await page.says('the file holds only what is unsaved in this tab: 1 game');
  assert.deepEqual(downloads, ['crosier-unsaved-games.pgn']);
});

test("a listed game or a link that is opened again opens the person's copy", async () => {
  const page = await visit(library);
  await page.choose(['club.pgn', `${SCHOLARS_MATE}\n\n[White "Cy"]\n\n1. d4 *`]);
  const openListed = () => page.locator('.scrolling').getByText('Ann – Bob').click();
  await openListed();
  await page.plies(7);
  const link = await page.shared('Game link');
  await page.key('c4');
  await page.plies(8);
  const ownLink = await page.shared('Game link', link);
  await page.push('New');
  await page.show('Games');
  await openListed();
  await page.plies(8);
  for (const again of [link, ownLink]) await (await visit(again, page.context())).plies(8);
  assert.equal((await page.stored()).length, 1);

  // With other notes it is another game, or they would never be seen.
  await page.paste(SCHOLARS_MATE.replace('e5', 'e5 { Bold }'));
  await page.says('Bold');
  await page.stored((games) => games.length === 2);
});

test('a game that version 1 stored is found as its own copy', async () => {
  const page = await visit(library, await visitorOf(1));
  await page.paste(SCHOLARS_MATE);
  await page.goToError('Nf6?? Blunder');
  assert.equal((await page.stored()).length, 3);
});

test('with storage full, unsaved moves are listed and exported, and saved once there is room', async () => {
  const page = await visit(site, await fragile(await visitor()));
  await page.start();
  await page.exchange('e4');
  await page.stored(([game]) => game?.content.moves.length === 2);
  await breakDown(page, 'put', 'delete');
  await page.exchange('a3');
  await page.says('storage is full or blocked');
  await page.push('New game');
  await page.paste(SCHOLARS_MATE);
  await page.show('Games');
  const lengths = (games) => games.map(({ moves }) => moves.length).sort();
  assert.deepEqual(lengths(await gamesIn(await page.download('Export all'))), [4, 7]);

  await (await page.listed(2)).last().getByLabel('Delete').click();
  await page.says('“You – Crosier 1200” cannot be moved to the bin: no room');
  await row(page, 'In progress').click();
  await page.plies(4);
  await breakDown(page);
  await page.exchange('h3');
  await page.getByText('storage is full or blocked').waitFor({ state: 'detached' });
  await page.stored((games) => `${lengths(games.map(({ content: c }) => c.game ?? c))}` === '6,7');
});

test('moves that found no room outlast a reload', async () => {
  const page = await visit(`${site}#analyse`, await fragile(await visitor()));
  await breakDown(page, 'put');
  await page.key('e4', 'c5');
  await page.says('storage is full or blocked');
  await page.reload();
  await page.plies(2);
});

test('with storage blocked, the site says so, plays on, and exports', async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    for (const name of ['indexedDB', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  const page = await visit(site, context);
  await page.getByRole('button', { name: 'I play often' }).click();
  await page.says('storage is full or blocked');
  await page.exchange('e4');
  await page.show('Games');
  assert.match(await page.download('Export all'), /^1\. e4 /m);
  await page.push('Delete');
  await page.listed(0);
  await page.push('Undo');
  await page.listed(1);
});

test('in Firefox with cookies blocked, the site says so, plays, reviews and lists', async (t) => {
  const firefox = await launchFirefox({
    extraPrefsFirefox: { 'network.cookie.cookieBehavior': 2 },
  });
  t.after(() => firefox.close());
  const [page, errors] = [await firefox.newPage(), []];
  // Firefox logs its refusal of the service worker, even though the site handles it.
  page.on('pageerror', ({ message }) => /ServiceWorker/.test(message) || errors.push(message));
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 1200, height: 800 });
  await page.goto(site);
  const says = (text) =>
    page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
  const push = (name) => page.locator(`button::-p-text(${name})`).click();
  await page.waitForSelector('main, [role="alert"]');
  assert.match(await page.evaluate(() => document.body.textContent), /storage is full or blocked/);
  for (const name of ['f2', 'f3']) await page.locator(`.board >>> [value="${name}"]`).click();
  await page.waitForFunction(() => document.querySelectorAll('.move').length === 2);
  for (const name of ['Resign', 'Yes, resign']) await push(name);
  await page.locator('a[href="#games"]').click();
  await says('1 saved');
  await push('Review them');
  await says('Your game is reviewed');
  for (const [view, text] of [
    ['practice', 'puzzle'],
    ['insights', 'reviewed'],
  ]) {
    await page.locator(`a[href="#${view}"]`).click();
    await says(text);
  }
  assert.deepEqual(errors, []);
});

test('storage that the browser may delete is told of once, when there is work to lose', async () => {
  const page = await visit(site, await visitor({ isEvictable: true }));
  const notice = page.getByRole('alert').getByText('This browser may delete your games');
  await page.start();
  await page.exchange('e4');
  await page.stored(([game]) => game?.content.moves.length === 2);
  assert.equal(await notice.count(), 0);
  for (const name of ['Resign', 'Yes, resign']) await page.push(name);
  await notice.waitFor();
  assert.match(gunzipSync(await page.download('Make a backup', null)).toString(), /e2e4/);

  await page.reload();
  await page.show('Games');
  await page.choose(['mine.pgn', annsGames(...HUNG)]);
  await page.push('Import all');
  await page.says('Added 4 games');
  await page.says('Add to Home Screen');
  assert.equal(await notice.count(), 0);
  await page.evaluate(() => {
    const prompt = () => {
      navigator.storage.persist = async () => true;
      dispatchEvent(new Event('appinstalled'));
    };
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.push('Install');
  await page.getByText('may delete your games').waitFor({ state: 'detached' });
});

test('storage that the browser has promised to keep is not', async () => {
  const page = await visit(library);
  await importAsAnn(page, annsGames(...HUNG));
  await page.listed(4);
  assert.equal(await page.getByText('may delete your games').count(), 0);
});

test('the site asks for persistent storage, once there is a move to keep', async () => {
  const page = await visit();
  await page.evaluate(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  });
  await page.start();
  await page.stored((games) => games.length === 1);
  assert.equal(await page.evaluate(() => requests), 0);
  await page.exchange('e4');
  await page.stored(([game]) => game.content.moves.length === 2);
  assert.equal(await page.evaluate(() => requests), 1);
});
