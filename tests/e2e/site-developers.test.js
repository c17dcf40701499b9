import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serve } from '../support/browser.js';
import { path, scratchFolder } from '../support/programs.js';
import { site, visit } from '../support/site.js';

const EMPTY_PAGE = '<!doctype html><link rel="icon" href="data:,">';

async function command(page, text) {
  await page.getByLabel('Command').fill(text);
  await page.keyboard.press('Enter');
}

test('each snippet runs in an empty page, and all but the Worker on another origin', async () => {
  const host = await serve(path('www/dist'), { headers: { 'access-control-allow-origin': '*' } });
  const page = await visit(`${host}#developers`);
  await page.locator('.snippet').first().waitFor();
  const [board, game, puzzle, move, analysis, worker] = await page
    .locator('.snippet pre')
    .allTextContents();
  for (const live of [
    'crosier-board .movable',
    'crosier-game .variation',
    'crosier-puzzle .movable',
  ])
    await page.locator(live).first().waitFor();
  const folder = scratchFolder();
  const elsewhere = await serve(folder);
  const open = (snippet) => {
    writeFileSync(join(folder, 'index.html'), EMPTY_PAGE + snippet);
    return page.goto(elsewhere);
  };
  const logs = (pattern) => page.waitForEvent('console', (message) => pattern.test(message.text()));
  await open(board);
  await page.locator('.squares .movable').first().waitFor();
  await open(game);
  await page.says('Legal – Saint Brie');
  await open(puzzle);
  await page.says('White to move');
  await Promise.all([logs(/^([a-h][1-8]){2}$/), open(move)]);
  await Promise.all([logs(/^3 /), open(analysis)]);
  await page.goto(`${host}blank`);
  await Promise.all([logs(/^uciok$/), page.setContent(EMPTY_PAGE + worker)]);
});

test('the console shows errors from the start, has a history, and stays where it is read', async () => {
  const page = await visit(`${site}#developers`);
  const [log, field] = [page.getByRole('log'), page.getByLabel('Command')];
  await command(page, 'move e2e5');
  await log.getByText('error').waitFor();
  assert.match(await log.textContent(), /^> move e2e5\n.*error.*e2e5/);

  await command(page, 'uci');
  await page.says('uciok');
  await field.fill('unsent');
  for (const [key, text] of [
    ['ArrowUp', 'uci'],
    ['ArrowUp', 'move e2e5'],
    ['ArrowUp', 'move e2e5'],
    ['ArrowDown', 'uci'],
    ['ArrowDown', 'unsent'],
  ]) {
    await field.press(key);
    assert.equal(await field.inputValue(), text);
  }

  await command(page, 'position startpos');
  await field.evaluate(async (input) => {
    input.value = 'go depth 5';
    input.form.requestSubmit();
    // Before any answer of the engine's can arrive.
    for (let tick = 0; tick < 10; tick++) await null;
    document.querySelector('.console').scrollTop = 10;
  });
  await page.says('bestmove');
  assert.equal(await log.evaluate(({ scrollTop }) => scrollTop), 10);
  await command(page, 'isready');
  await page.says('readyok');
  assert.ok(await log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight < 2));
});

test("the package's files are saved under their own names", async () => {
  const page = await visit(`${site}#developers`);
  for (const name of ['crosier-worker.js', 'crosier.wasm']) {
    const saving = page.waitForEvent('download');
    await page.getByRole('link', { name }).click();
    assert.equal((await saving).suggestedFilename(), name);
  }
});
