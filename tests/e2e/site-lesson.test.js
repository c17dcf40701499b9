// A teacher makes a lesson on the site, and a pupil takes it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/access.js';
import { drag, draw } from '../support/browser.js';
import { readCase } from '../support/programs.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

test('arrows, glyphs, names and questions are saved, and reach the pupil by a link', async () => {
  const page = await visit(`${site}#analyse`);
  await page.paste(SCHOLARS_MATE);
  await page.locator('.moves .move', { hasText: 'Nf6' }).click();
  await page.getByLabel('Comment').fill('What has Black missed?');
  await draw(page, 'c4', 'f7', 'Shift');
  await page.getByText('Glyphs and questions').click();
  await page.push('Blunder');
  await page.push('Next move');
  await page.push('Ask for this move');
  await page.getByText('Title and names').click();
  await page.getByLabel('Title', { exact: true }).fill('The <i>weak</i> square');
  await page.getByLabel("Black's name").fill('Cy');
  await page.stored((games) => games[0]?.content.game.tags.Black === 'Cy');
  await page.reload();
  const link = await page.shared('Lesson link');
  const pgn = (await page.download('Export PGN')).replace(/\s+/g, ' ');
  assert.match(pgn, /Nf6 \$4 { \[%cal Rc4f7\] What has Black missed\? } 4\. Qxf7# { \[%ask\] }/);

  const pupil = await visit(link, await visitor(PHONE));
  await pupil.says('The <i>weak</i> square');
  await pupil.says('Ann – Cy');
  assert.deepEqual(await pupil.moves(), []);
  await pupil.push('Last move');
  await pupil.reload();
  await pupil.says('What has Black missed?');
  assert.equal((await pupil.moves()).at(-1), 'Nf6??');
  assert.deepEqual(
    [await pupil.locator('.arrows .red').count(), await pupil.locator('.line').count()],
    [1, 0],
  );
  await assertAccessible(pupil, { lesson() {} });
  await drag(pupil, 'h5', 'h7');
  await pupil.says(/Qxh7 is not the move\. .*queen/);
  const cross = pupil.locator('.badges span');
  assert.equal(
    await cross.evaluate((badge) => getComputedStyle(badge).color),
    'rgb(255, 255, 255)',
  );
  await pupil.push('Try again');
  await drag(pupil, 'h5', 'f7');
  await pupil.says('Qxf7# is right.');
  assert.deepEqual(await pupil.stored(), []);
  await pupil.push('Show all, in Analyse');
  await pupil.stored((games) => games.length === 1);
  await assertAccessible(pupil, { glyphs: () => pupil.getByText('Glyphs and questions').click() });
});

test('a stored link to a lesson opens', async () => {
  const { link, question } = readCase('site/link-2-lesson.json');
  const page = await visit(site + link);
  await page.push('Last move');
  await page.says(question);
});

test('a position is saved as a picture', async () => {
  const page = await visit(`${site}#analyse`);
  await page.getByText('Share and export').click();
  const png = await page.download('Save a picture', null);
  assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16)], ['PNG', 960]);
});
