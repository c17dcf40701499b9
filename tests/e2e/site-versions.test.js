// What each version of the database and of the backup holds, and the migrations between them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { path, readCase } from '../support/programs.js';
import { site, visit } from '../support/site.js';
import { raiseVersion } from '../support/storage.js';
import {
  asJson,
  assertWhole,
  essence,
  library,
  patientVisitor,
  row,
  visitorOf,
} from '../support/stored-versions.js';

for (const version of [1, 2]) {
  test(`what version ${version} of the database holds opens whole`, async () => {
    const page = await visit(library, await visitorOf(version));
    await assertWhole(page, version);
    await page.push('Carry on here');
    await page.says('Your move');
    await page.exchange('Nf3');
    const databases = await page.evaluate(() => indexedDB.databases());
    assert.deepEqual(databases, [{ name: 'crosier', version: 8 }]);
  });
}

test('a backup of version 1 opens whole', async () => {
  const page = await visit(library, await patientVisitor());
  await page.choose(['backup.pgn', readFileSync(path('tests/fixtures/site/backup-1.pgn'))]);
  await assertWhole(page, 2);
});

/** These samples hold two reviewed games of Ann's, a puzzle that she has solved, and a new one. */
async function assertCoached(page) {
  const { games, cards } = readCase('site/storage-3.json').stores;
  await page.says('2 older reviews to renew');
  assert.deepEqual(asJson(essence(await page.stored())), essence(games));
  await page.evaluate(() => resumeReviews());
  await page.says('All 2 games of yours are reviewed');
  await page.clock.setFixedTime(cards.find(({ schedule }) => schedule).schedule.lastTried);
  await page.show('Practice');
  await page.says('1 of 2 done');
  await page.key('Nxh5');
  await page.says('Solved!');
}

test('what version 3 of the database holds opens whole', async () => {
  await assertCoached(await visit(library, await visitorOf(3)));
});

test('what version 4 of the database holds opens whole, with its bin', async () => {
  const [context, { bin }] = [await visitorOf(4), readCase('site/storage-4.json').stores];
  await context.clock.setFixedTime(bin[0].deletedAt);
  const page = await visit(library, context);
  await assertCoached(page);
  await page.show('Games');
  await page.getByText('Bin', { exact: true }).click();
  await page.push('Put back');
  await row(page, 'Cy – Di').click();
  await page.says('Kept');
});

test('a backup of version 2 opens whole', async () => {
  const page = await visit(library, await patientVisitor());
  await page.choose(['backup', readFileSync(path('tests/fixtures/site/backup-2.crosier'))]);
  await page.says('Restored 2 games');
  await assertCoached(page);
});

test('an old review is renewed, and the notes in its game and in its lines stay', async () => {
  const page = await visit(library, await visitorOf(4));
  const { content } = readCase('site/storage-4.json').stores.games[0];
  await row(page, content.game.tags.Black).click();
  await page.button('Renew the review').waitFor();
  await page.goToError('??');
  await page.getByLabel('Comment').fill('Too hasty');
  await page.locator('.variation .move').last().click();
  await page.getByLabel('Comment').fill('Calm');
  const hasNotes = (game) => /Too hasty.*Calm/.test(JSON.stringify(game.content.game));
  await page.stored((games) => games.some(hasNotes));
  await page.evaluate(() => resumeReviews());
  const games = await page.stored((all) => all.every(({ content }) => content.review.summary));
  assert.deepEqual(games.map(hasNotes), [true, false]);
  await page.push('First move');
  await page.getByRole('button', { name: /key moment/ }).waitFor();
});

/** These samples hold two games of Ann's, whose reviews tell their stories. */
async function assertStoried(page) {
  const { games } = readCase('site/storage-5.json').stores;
  await page.says('All 2 games of yours are reviewed');
  assert.deepEqual(asJson(essence(await page.stored())), essence(games));
  await row(page, games[0].content.game.tags.Black).click();
  await page.says(games[0].content.review.summary);
}

test('what version 5 of the database holds opens whole', async () => {
  await assertStoried(await visit(library, await visitorOf(5)));
});

test("a backup of version 2 with reviews' stories opens whole", async () => {
  const page = await visit(library, await patientVisitor());
  await page.choose(['backup', readFileSync(path('tests/fixtures/site/backup-2-story.crosier'))]);
  await assertStoried(page);
});

/** These samples also hold a rated bot, and one that has no rating. */
async function assertBotsKept(page) {
  const lines = gunzipSync(await page.backUp())
    .toString()
    .trim()
    .split('\n');
  const bots = lines.flatMap((line) => JSON.parse(line).bot ?? []);
  assert.deepEqual(bots, readCase('site/storage-6.json').stores.bots);
  await assertStoried(page);
}

test('what version 6 of the database holds opens whole', async () => {
  await assertBotsKept(await visit(library, await visitorOf(6)));
});

test('a backup of version 2 with bots opens whole', async () => {
  const page = await visit(library, await patientVisitor());
  await page.choose(['backup', readFileSync(path('tests/fixtures/site/backup-2-bots.crosier'))]);
  await page.says('Restored 2 games and 2 bots, and the settings.');
  await assertBotsKept(page);
});

/** These samples hold a rated game against Clover, whose rating of 1200 is where the user's began. */
async function assertRated(page) {
  await (await page.listed(1)).getByText('You – Clover (Crosier 1200)').waitFor();
  await page.show('Play');
  await page.getByRole('img', { name: 'From 1200 to 965 in 1 game' }).waitFor();
  assert.ok(await page.getByRole('radio', { name: 'Clover' }).isChecked());
}

test('what version 7 of the database holds opens whole', async () => {
  await assertRated(await visit(library, await visitorOf(7)));
});

test('a backup of version 2 with a rating opens whole', async () => {
  const page = await visit(library, await patientVisitor());
  await page.choose(['backup', readFileSync(path('tests/fixtures/site/backup-2-rating.crosier'))]);
  await assertRated(page);
});

test('the games of version 7 of the database are in the explorer', async () => {
  const page = await visit(`${site}#analyse`, await visitorOf(7));
  await page.getByText('Explorer and repertoire').click();
  await page.getByTitle('0 won, 0 drawn, 1 lost').waitFor();
});

/** These samples hold a repertoire, whose first position has been drilled, a lesson, and a puzzle of the levels. */
async function assertPrepared(page) {
  const { cards } = readCase('site/storage-8.json').stores;
  await page.clock.setFixedTime(cards.find(({ schedule }) => schedule).schedule.lastTried);
  await page.show('Practice');
  await page.says(/^3 of \d+ done/);
  await page.push('Endings');
  await page.says('You have played 1 of');
  await page.push('Openings');
  await page.says('My main line');
  await page.button('Drill 2 positions').waitFor();
  assert.equal(await page.getByLabel('Players rated').inputValue(), '1600');
}

test('what version 8 of the database holds opens whole', async () => {
  await assertPrepared(await visit(library, await visitorOf(8)));
});

test('a backup of version 2 with a repertoire opens whole', async () => {
  const page = await visit(library, await patientVisitor());
  const file = readFileSync(path('tests/fixtures/site/backup-2-repertoire.crosier'));
  await page.choose(['backup', file]);
  await page.says('Restored 1 repertoire, and the settings.');
  await assertPrepared(page);
});

test('a migration that takes long is waited for', async () => {
  const context = await visitorOf(1);
  await context.clock.install();
  await context.addInitScript(() => {
    const { createIndex } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.createIndex = function (name, ...rest) {
      const hold = () => window.isFree || this.count().addEventListener('success', hold);
      if (name === 'latest') window.isHeld = !hold();
      return createIndex.call(this, name, ...rest);
    };
  });
  const page = await context.newPage();
  await page.goto(library);
  await page.waitForFunction(() => window.isHeld);
  await page.clock.fastForward(60_000);
  await page.evaluate(() => Object.assign(window, { isFree: true }).isFree);
  await page.getByText('3 saved').waitFor();
  assert.equal(await page.getByRole('alert').textContent(), '');
  assert.equal(await page.getByLabel('Unmute').count(), 1);
});

test('a backup of version 1 with several parts and puzzles opens whole', async () => {
  const page = await visit(library, await patientVisitor());
  await page.choose(['backup.pgn', readFileSync(path('tests/fixtures/site/backup-1-puzzles.pgn'))]);
  await page.says('Restored 2 games');
  await assertCoached(page);
});

test('a migration that fails leaves the database as it was', async () => {
  const context = await visitorOf(1);
  const page = await context.newPage();
  await page.addInitScript(() => {
    IDBDatabase.prototype.createObjectStore = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  });
  await page.goto(library);
  await page.getByText('storage is full or blocked').waitFor();
  assert.equal((await page.evaluate(() => indexedDB.databases()))[0].version, 1);
  await assertWhole(await visit(library, context), 1);
});

test('a tab gives way to a later version of the database, and says so', async () => {
  const page = await visit(`${site}#analyse`);
  await raiseVersion(page);
  await page.key('e4');
  await page.says('Another tab has a newer Crosier');
});
