// Deleting games, and the bin.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/access.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';
import { breakDown, fragile, pgnBackup } from '../support/storage.js';

const DAY_MS = 86_400_000;
const library = `${site}#games`;
const essence = (games) => games.map(({ id, savedAt, content }) => ({ id, savedAt, content }));
const bin = (page) => page.locator('.bin');
const openBin = (page) => bin(page).locator('summary').click();

async function withGames(count, context) {
  const page = await visit(library, context);
  await page.choose(['club.pgn', pgnBackup(count).pgn]);
  await page.push('Import all');
  await page.says(`${count} saved`);
  return page;
}

async function deleteFirst(page, listed) {
  await (await page.listed(listed)).first().getByLabel('Delete').press('Enter');
  await page.listed(listed - 1);
}

test('deleting names the game, takes its review along, and can be undone', async () => {
  const page = await visit();
  await page.paste(SCHOLARS_MATE);
  await page.show('Play');
  await page.start();
  await page.exchange('e4');
  for (const name of ['Resign', 'Yes, resign', 'Review']) await page.push(name);
  const before = await page.stored((games) => games.some(({ content }) => content.review));
  await page.show('Games');
  const played = (await page.listed(3)).filter({ hasText: 'resignation' });
  await played.getByLabel('Delete').click();
  await page.says('Deleted “You – Crosier 1200” and its review.');
  await page.stored((games) => games.length === 1);
  await page.push('Undo');
  assert.deepEqual(essence(await page.stored((games) => games.length === 3)), essence(before));

  const button = (await page.listed(3)).first().getByLabel('Delete');
  await button.hover();
  await page.mouse.down();
  await page.mouse.up();
  await page.listed(2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal((await page.download('Export all')).match(/\[Event /g).length, 2);
  assert.equal((await page.stored()).length, 2);
});

test('every deleted game waits in the bin, through a reload and for every tab', async () => {
  const page = await withGames(5);
  const [before, other] = [await page.stored(), await visit(library, page.context())];
  for (const listed of [5, 4, 3, 2]) await deleteFirst(page, listed);
  await other.says('4 games, kept for 30 days');
  await page.reload();
  await openBin(page);
  await bin(page).locator('.game', { hasText: 'No 4' }).getByLabel('Put back').click();
  await other.getByRole('button', { name: 'Ann – No 4' }).waitFor();
  await openBin(other);
  await other.push('Put all back');
  await bin(page).waitFor({ state: 'detached' });
  assert.deepEqual(essence(await page.stored()), essence(before));
});

test('"Remove these…" can be undone, and the bin emptied', async () => {
  const page = await withGames(120);
  const before = await page.stored();
  const removeAll = async () => {
    for (const name of ['Remove these…', 'Remove 120 games']) await page.push(name);
    await page.says('Deleted 120 games.');
    await page.listed(0);
  };
  await removeAll();
  await page.push('Undo');
  await page.says('120 saved');
  assert.deepEqual(essence(await page.stored()), essence(before));
  await removeAll();
  const other = await visit(library, page.context());
  await openBin(other);
  for (const name of ['Empty the bin…', 'Delete 120 games for good']) await other.push(name);
  await bin(page).waitFor({ state: 'detached' });
  await page.push('Undo');
  await page.says('cannot be put back');
  assert.deepEqual(await page.stored(), []);
});

test('a game leaves the bin after 30 days', async () => {
  const page = await withGames(2);
  const now = Date.now();
  for (const [day, listed] of [2, 1].entries()) {
    await page.clock.setFixedTime(now + day * DAY_MS);
    await deleteFirst(page, listed);
  }
  for (const [days, left] of [
    [29.9, '2 games'],
    [30.1, '1 game'],
  ]) {
    await page.clock.setFixedTime(now + days * DAY_MS);
    await page.reload();
    await page.says(`${left}, kept for 30 days`);
  }
});

test('a game that is put back overwrites no later copy of it', async () => {
  const page = await visit();
  for (const move of ['c4', 'd4']) {
    await page.paste(SCHOLARS_MATE);
    await page.key(move);
    await page.show('Games');
    if (move === 'c4') await deleteFirst(page, 1);
  }
  await openBin(page);
  await page.push('Put back');
  const games = await page.stored((all) => all.length === 2);
  const variations = games.map(({ content }) => content.game.moves[0].variations[0][0].san);
  assert.deepEqual(variations.sort(), ['c4', 'd4']);
});

test('with no room for the bin, a game stays until it is deleted for good', async () => {
  const page = await withGames(2, await fragile(await visitor()));
  await breakDown(page, 'put');
  await (await page.listed(2)).first().getByLabel('Delete').click();
  await page.says('“Ann – No 1” cannot be moved to the bin: no room');
  assert.equal((await page.stored()).length, 2);
  await page.push('Delete for good');
  await page.listed(1);
});

test('on a phone the bin and the warning of eviction fit, and axe finds nothing', async () => {
  const page = await withGames(2, await visitor({ ...PHONE, isEvictable: true }));
  await assertAccessible(page, {
    async bin() {
      await deleteFirst(page, 2);
      await openBin(page);
      await page.push('Empty the bin…');
    },
  });
});
