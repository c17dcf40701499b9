// The site as a guest: among a host's other pages, and in a browser that changes its colours.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serve, square } from '../support/browser.js';
import { onlineGame, REAL_BROWSER, redirectFetch, standIn } from '../support/game-sites.js';
import { brightness, photograph, RECOLOURINGS } from '../support/pixels.js';
import { path, scratchFolder } from '../support/programs.js';
import { site, visit, visitor } from '../support/site.js';

test("at a domain's root, the service worker answers for our page and none of the owner's", async () => {
  const folder = scratchFolder();
  cpSync(path('www/dist'), folder, { recursive: true });
  writeFileSync(
    join(folder, 'about.html'),
    '<link rel="icon" href="data:,"><title>Our club</title>',
  );
  const [host, context] = [await serve(folder), await visitor({ serviceWorkers: 'allow' })];
  const page = await visit(host, context);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto(`${host}about.html`);
  assert.equal(await page.title(), 'Our club');
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  await context.setOffline(true);
  for (const address of ['', 'index.html', '?from=friend#analyse']) {
    assert.ok((await page.goto(host + address)).fromServiceWorker());
    await page.locator('main[aria-busy="false"]').waitFor();
  }
});

test('on the second visit to a host with no headers, analysis has every core, and games are fetched', async () => {
  const context = await visitor({ serviceWorkers: 'allow', ...REAL_BROWSER });
  const { redirects } = await standIn({ 'https://lichess.org/api/games/user/ann': onlineGame(1) });
  await context.addInitScript(redirectFetch, redirects);
  await context.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 6 }),
  );
  const first = await visit(`${site}#analyse`, context);
  await first.says(/ 1 thread/);
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  await first.close();
  const page = await visit(`${site}#analyse`, context);
  await page.says(/ 6 threads/);
  await page.show('Games');
  await page.getByLabel('User name').fill('ann');
  await page.push('Fetch');
  await page.listed(1);
});

for (const { name, apply } of RECOLOURINGS) {
  test(`the site's board and bar keep their light and dark in ${name}`, async () => {
    const page = await visit(`${site}#analyse`);
    await apply(page);
    const colourAt = await photograph(page);
    const [h1, a1] = ['h1', 'a1'].map((name) => colourAt(square(page, name), 0.9, 0.1));
    const [white, black] = [0.9, 0.1].map((down) => colourAt(page.locator('.eval-bar'), 0.5, down));
    assert.ok(brightness(await h1) > brightness(await a1) + 30, 'the squares');
    assert.ok(brightness(await white) > brightness(await black) + 30, 'the bar');
  });
}

test("the site and the package carry their libraries' copyright notices", async () => {
  const page = await visit();
  await page.push('Settings');
  const address = await page
    .getByRole('link', { name: 'Other notices' })
    .evaluate(({ href }) => href);
  const ofSite = await (await fetch(address)).text();
  const ofPackage = readFileSync(path('web/dist/third-party-notices.txt'), 'utf8');
  const licenceOf = (name) => readFileSync(path('node_modules', name, 'LICENSE'), 'utf8').trim();
  for (const name of ['preact', 'uplot', 'idb', 'ts-fsrs', 'lucide-preact', 'workbox-core'])
    assert.ok(ofSite.includes(licenceOf(name)), name);
  for (const notices of [ofSite, ofPackage]) {
    assert.ok(notices.includes(licenceOf('cm-chessboard')));
    for (const holder of [
      'Cburnett',
      'Alex Crichton',
      'Mozilla Foundation',
      'WHATWG',
      'Rust Project',
    ])
      assert.ok(notices.includes(holder), holder);
  }
  assert.ok(!ofPackage.includes('preact'));
  assert.match(JSON.parse(readFileSync(path('package.json'))).license, /AND CC-BY-SA-3\.0/);
});

test('on paper the site lists all the moves of a game', async () => {
  const page = await visit(`${site}#analyse`);
  await page.paste(`1. e4 { ${'A long comment. '.repeat(200)} } e5`);
  await page.plies(2);
  await page.emulateMedia({ media: 'print' });
  const cutOff = (box) => box.scrollHeight - box.clientHeight;
  for (const box of ['.moves', '.panel']) assert.equal(await page.locator(box).evaluate(cutOff), 0);
});
