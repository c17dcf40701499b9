import assert from 'node:assert/strict';
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serve } from './support/browser.js';
import { path, readCase, scratchFolder } from './support/programs.js';
import { SCHOLARS_MATE, site, visit, visitor } from './support/site.js';

const seconds = async (page) => {
  const [minutes, rest] = (await page.getByLabel("white's clock").textContent()).split(':');
  return 60 * minutes + Number(rest);
};
const countGames = (pgn) => pgn.match(/\[Event /g).length;

test('the game, its clocks, the analysis and the settings survive a reload', async () => {
  const page = await visit();
  await page.push('Dark theme');
  await page.start({ strength: '800 · Casual', clock: '30+0' });
  await page.exchange('e4');
  await page.says('29:57');
  const [moves, left] = [await page.moves(), await seconds(page)];
  await page.paste(SCHOLARS_MATE);
  await page.push('Next move');
  await page.key('c5');
  await page.settleAndReload();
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
  await first.waitForTimeout(500);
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

test('two tabs never overwrite each other', async () => {
  const context = await visitor();
  const first = await visit(site, context);
  await first.start();
  await first.exchange('a3');
  await first.waitForTimeout(500);
  const second = await visit(site, context);
  await first.push('Mute');
  await second.push('Dark theme');
  await first.exchange('h3');
  await second.exchange('Nf3');
  await second.says('this one is saved as a copy');
  await first.settleAndReload();
  await first.button('Unmute').waitFor();
  await first.button('Light theme').waitFor();
  assert.equal((await first.moves())[2], 'h3');
  await first.show('Games');
  assert.deepEqual((await first.download('Export all')).match(/2\. \w+/g).sort(), [
    '2. Nf3',
    '2. h3',
  ]);
});

test('the clock of a game runs in one tab only, and stops when the game is deleted', async () => {
  const context = await visitor();
  const first = await visit(site, context);
  await first.start({ clock: '30+0' });
  await first.exchange('a3');
  await first.waitForTimeout(500);
  const second = await visit(site, context);
  await second.says('This game is paused');
  await second.push('Carry on here');
  await first.says('gone on in another tab');
  await second.says('Your move');
  await second.exchange('h3');
  await second.show('Games');
  assert.equal(countGames(await second.download('Export all')), 1);

  second.once('dialog', (question) => question.accept());
  await second.push('Delete');
  await second.waitForTimeout(1500);
  await second.reload();
  await second.says('is kept here');
});

test('with storage blocked or full, the site says so and plays on', async () => {
  const block = () => {
    for (const name of ['indexedDB', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  };
  const fill = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('quota', 'QuotaExceededError');
    };
  };
  for (const fault of [block, fill]) {
    const context = await visitor();
    await context.addInitScript(fault);
    const page = await visit(site, context);
    await page.start();
    await page.says('storage is full or blocked');
    await page.exchange('e4');
  }
});

test('what version 1 stored opens whole', async () => {
  const { stores, exported } = readCase('site/storage-1.json');
  const context = await visitor({ timezoneId: 'UTC' });
  const blank = await context.newPage();
  await blank.goto(`${site}blank`);
  await blank.evaluate(async (all) => {
    const opening = indexedDB.open('crosier', 1);
    opening.onupgradeneeded = () => {
      for (const [name, keyPath] of Object.entries({ games: 'id', settings: 'name' })) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const record of all[name]) store.put(record);
      }
    };
    await new Promise((resume) => opening.addEventListener('success', resume));
    opening.result.close();
  }, stores);
  const page = await visit(`${site}#games`, context);
  assert.equal(await page.download('Export all'), exported);
  await page.button('Unmute').waitFor();
  await page.getByRole('button', { name: 'Ann – Bob' }).click();
  await page.says('Nf6?? Blunder');
  await page.show('Play');
  await page.says('Crosier 800');
  await page.push('Carry on here');
  await page.says('Your move');
  await page.exchange('Nf3');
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
  await page.settleAndReload();
  await page.plies(4);
  await page.exchange('h3');
  await page.paste(SCHOLARS_MATE);
  await page.push('Review this game');
  await page.locator('.graph canvas').waitFor();
});
