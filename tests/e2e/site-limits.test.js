// Games that are too long to open.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { site, visit } from '../support/site.js';

const PGN = `${'Nf3 Nf6 Ng1 Ng8 '.repeat(25_000)}*`;
const packed = (text) => deflateSync(text).toString('base64url');

async function assertRefused(page) {
  assert.match(await page.locator('.notices span').textContent(), /more than [\d,]+ half-moves/);
  assert.deepEqual(await page.stored(), []);
}

for (const [version, text] of [
  [1, PGN],
  [2, JSON.stringify({ pgn: PGN, side: 'white', place: [] })],
]) {
  test(`a link of version ${version} with 100,000 plies is refused, with the limit`, async () => {
    await assertRefused(await visit(`${site}#v=${version}&game=${packed(text)}`));
  });
}

test('a pasted game of 100,000 plies is refused, and no part of it is offered', async () => {
  const page = await visit();
  await page.paste(PGN);
  await assertRefused(page);
  assert.equal(await page.button('Open the moves before it').count(), 0);
});
