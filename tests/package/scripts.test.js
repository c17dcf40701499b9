// The commands that contributors run.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launchChromium, open } from '../support/browser.js';
import { execute, output, path, scratchFolder } from '../support/programs.js';

const touch = (file) => utimesSync(path(file), new Date(), new Date());

test('the packages are named before sudo is used', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'sudo'), '#!/bin/sh\necho "called with $*"; exit 1', { mode: 0o755 });
  for (const name of ['chromium', 'chromedriver', 'firefox', 'cc', 'pip3']) {
    symlinkSync('/bin/true', join(folder, name));
  }
  const asUser = `process.getuid = () => 1000; import('./scripts/lib/setup.js').then((setup) => setup.setUpTests())`;
  const { status, stderr } = execute([process.execPath, '--eval', asUser], {
    cwd: path(),
    env: { PATH: folder },
  });
  assert.match(stderr, /^.*sudo apt-get install make valgrind\ncalled with .*\nerror: .*valgrind/);
  assert.equal(status, 1);
});

test('a part that does not exist is refused, with those that do', () => {
  const { status, stderr } = execute([process.execPath, path('scripts/test.js'), 'site', 'sit']);
  assert.match(stderr, /^error: there is no part sit; choose from: lint .* site-play /);
  assert.equal(status, 1);
});

test('compiler flags in the environment leave the wasm files as they are, with SIMD', () => {
  const script = `
    import { createHash } from 'node:crypto';
    import { readFileSync } from 'node:fs';
    import { setUpBuild } from './scripts/lib/setup.js';
    import { buildWasm, DECODER, WASM_FILES } from './scripts/lib/wasm.js';
    setUpBuild();
    for (const wasm of [DECODER, ...WASM_FILES])
      console.log(createHash('sha256').update(readFileSync(buildWasm(wasm))).digest('hex'));`;
  const hashesUnder = (flags) =>
    output([process.execPath, '--input-type=module', '--eval', script], {
      cwd: path(),
      env: { ...process.env, ...flags },
    });
  const usual = hashesUnder({});
  for (const name of ['RUSTFLAGS', 'CARGO_ENCODED_RUSTFLAGS'])
    assert.equal(hashesUnder({ [name]: '-Dwarnings' }), usual, name);
});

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
  await page.getByRole('button', { name: 'Start the game' }).click();
  await playAndAwaitReply('a3', 1);
  assert.match(await (await fetch(`${url}crosier/index.js`)).text(), /createEngine/);

  await page.evaluate(() => Object.assign(window, { isUnreloaded: true }).name);
  const swap = page.waitForEvent('console', (message) => /css hot updated/.test(message.text()));
  touch('www/src/styles/base.css');
  await swap;
  assert.ok(await page.evaluate(() => window.isUnreloaded));

  const reload = page.waitForEvent('load');
  touch('web/client/error.ts');
  await reload;
  await playAndAwaitReply('h3', 3);
  assert.deepEqual(page.errors, []);
});
