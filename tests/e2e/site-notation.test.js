// What the reader of PGN and FEN finds, as the site and the tags show it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { path } from '../support/programs.js';
import { site, visit } from '../support/site.js';

const NOTES = readFileSync(path('tests/fixtures/pgn/annotation.comment-order.pgn'), 'utf8');
const IN_ORDER = /The usual move\.[^N]*Bc4[^N]*is quieter\.[^N]*Black answers with[^N]*Nc6/;

test('a comment after a variation stays before its move in the tree, its export and after a reload', async () => {
  const page = await visit(`${site}#analyse`);
  await page.paste(NOTES);
  await page.plies(5);
  await page.locator('.tree .move', { hasText: 'Nc6' }).click();
  await page.getByLabel('Comment').fill('Sound.');
  await page.stored((games) => JSON.stringify(games).includes('Sound.'));
  await page.reload();
  await page.plies(5);
  assert.match(await page.locator('.tree').textContent(), IN_ORDER);
  await page.getByText('Share and export').click();
  assert.match((await page.download('Export PGN')).replace(/\s+/g, ' '), IN_ORDER);
});

test('a comment after a variation stays before its move in <crosier-game>', async () => {
  const page = await visit();
  await page.addScriptTag({ type: 'module', url: `${site}crosier/element.js` });
  await page.evaluate((textContent) => {
    document.body.append(Object.assign(document.createElement('crosier-game'), { textContent }));
  }, NOTES);
  await page.locator('crosier-game .variation').waitFor();
  assert.match(await page.locator('crosier-game .moves').textContent(), IN_ORDER);
});
