// `npm run dev`. It rebuilds the package that other tests read, so the runner gives it a turn alone.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { test } from 'node:test';
import { launchChromium, open } from '../support/browser.js';
import { path } from '../support/programs.js';

const touch = (file) => utimesSync(path(file), new Date(), new Date());

test('the development server swaps styles in place, and reloads for the package', async (t) => {
  const server = spawn(process.execPath, [path('scripts/dev.js')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  let said = '';
  while (!/is at .*\n/.test(said)) said += await once(server.stdout, 'data');
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await open(browser, 'about:blank');
  page.setDefaultTimeout(300_000);
  const url = said.match(/is at (.*)/)[1];
  await page.goto(url);
  const playAndAwaitReply = async (move, plies) => {
    await page.getByLabel('Type a move').fill(move);
    await page.keyboard.press('Enter');
    await page.locator('.moves .move').nth(plies).waitFor();
  };
  await page.getByRole('button', { name: 'I play often' }).click();
  await playAndAwaitReply('a3', 1);
  assert.match(await (await fetch(`${url}crosier/index.js`)).text(), /createEngine/);

  await page.evaluate(() => Object.assign(window, { isUnreloaded: true }).name);
  const swap = page.waitForEvent('console', (message) => /css hot updated/.test(message.text()));
  touch('www/src/ui/base.css');
  await swap;
  assert.ok(await page.evaluate(() => window.isUnreloaded));

  const reload = page.waitForEvent('load');
  touch('web/common/error.ts');
  await reload;
  await playAndAwaitReply('h3', 3);
  assert.deepEqual(page.errors, []);
});
