// Backups, twins, storage that fails, and the stored formats.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';
import { launchFirefox } from '../support/browser.js';
import { annsGames, HUNG, importAsAnn } from '../support/my-games.js';
import { output, path, readCase } from '../support/programs.js';
import { SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';
import { breakDown, fragile, pgnBackup, pgnPart, raiseVersion } from '../support/storage.js';

const rules = await loadRules();
const library = `${site}#games`;
const row = (page, name) => page.getByRole('button', { name });
const essence = (games) => games.map(({ id, savedAt, content }) => ({ id, savedAt, content }));
const asJson = (value) => JSON.parse(JSON.stringify(value));

async function gamesIn(pgn) {
  const games = [];
  for await (const listed of rules.readPgn(pgn)) games.push(listed.read());
  return games;
}

/** A visitor whose background reviews wait for `window.resumeReviews`, so that old ones can be seen unchanged. */
async function patientVisitor() {
  const context = await visitor({ timezoneId: 'UTC' });
  await context.addInitScript(() => {
    // A new tab's empty page has no locks.
    if (!navigator.locks) return;
    const resumed = new Promise((resume) => Object.assign(window, { resumeReviews: resume }));
    const { request } = LockManager.prototype;
    LockManager.prototype.request = async function (name, ...rest) {
      if (name === 'crosier-reviewing') await resumed;
      return request.call(this, name, ...rest);
    };
  });
  return context;
}

/** A visitor whose database is as that version of the site left it. */
async function visitorOf(version) {
  const context = await patientVisitor();
  const blank = await context.newPage();
  await blank.goto(`${site}blank`);
  const create = async ([number, stores]) => {
    const keys = {
      games: { keyPath: 'id' },
      settings: { keyPath: 'name' },
      files: { autoIncrement: true },
      entries: { keyPath: 'id' },
      cards: { keyPath: 'id' },
      bin: { keyPath: 'id' },
      binned: { keyPath: 'id' },
      comparisons: { keyPath: 'id' },
      bots: { keyPath: 'id' },
      results: { keyPath: 'id' },
      repertoires: { keyPath: 'side' },
    };
    const byKey = number < 4 ? ['key', 'key'] : ['keys', 'keys', { multiEntry: true }];
    const indexes = {
      entries: [byKey, ['latest', ['kind', 'savedAt']]],
      bin: [['deletedAt', 'deletedAt']],
    };
    const opening = indexedDB.open('crosier', number);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, keys[name]);
        for (const index of indexes[name] ?? []) store.createIndex(...index);
        for (const record of records) store.put(record);
      }
    };
    await new Promise((resume) => opening.addEventListener('success', resume));
    opening.result.close();
  };
  await blank.evaluate(create, [version, readCase(`site/storage-${version}.json`).stores]);
  return context;
}

/** The samples hold a review, a resigned game of Chess960, a game in progress, and settings. */
async function assertWhole(page, version) {
  const { stores, exported } = readCase(`site/storage-${version}.json`);
  await page.listed(stores.games.length);
  assert.deepEqual(asJson(essence(await page.stored())), essence(stores.games));
  assert.deepEqual(await gamesIn(await page.download('Export all')), await gamesIn(exported));
  await page.says('White wins by resignation');
  await page.button('Unmute').waitFor();
  await page.button('Light theme').waitFor();
  await row(page, 'Ann – Bob').click();
  await page.goToError('Nf6?? Blunder');
  await page.show('Games');
  await row(page, 'In progress').click();
  await page.plies(2);
}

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

test('"Export all" gives a PGN of the games alone, and a backup is JSON Lines in gzip', async () => {
  const page = await visit(library, await visitorOf(3));
  const pgn = await page.download('Export all');
  const games = (await page.stored()).sort((a, b) => b.savedAt - a.savedAt);
  assert.equal(pgn, games.map(({ content }) => rules.writePgn(content.game)).join(''));
  const program = `import gzip, json, sys
print(*(next(iter(json.loads(line))) for line in gzip.open(sys.stdin.buffer)))`;
  assert.equal(
    output(['python3', '-c', program], { input: await page.backUp() }),
    'format game game card card settings lines\n',
  );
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

test('storage that cannot be read gives no empty export, backup or list', async () => {
  const page = await visit(library, await visitorOf(1));
  const downloads = [];
  page.on('download', (file) => downloads.push(file.suggestedFilename()));
  await page.listed(3);
  await raiseVersion(page);
  await page.push('Export all');
  await page.says(/Your saved games cannot be read .* so nothing was exported/);
  await page.push('Back up');
  await page.says('No backup was made');
  await row(page, 'Ann – Bob').click();
  await page.says('The game cannot be opened');
  for (const isHidden of [true, false]) await page.setHidden(isHidden);
  await page.says('games may be missing here');
  await page.listed(3);

  await page.paste('1. d4');
  await page.show('Games');
  await page.listed(4);
  assert.equal((await gamesIn(await page.download('Export all'))).length, 1);
  await page.says('the file holds only what is unsaved in this tab: 1 game');
  assert.deepEqual(downloads, ['crosier-unsaved-games.pgn']);
});

test('a backup that cannot read one game, or the puzzles, is not made', async () => {
  const page = await visit(library, await visitorOf(3));
  await page.listed(2);
  page.on('download', () => assert.fail('a file was written'));
  for (const [method, store] of [
    ['get', 'games'],
    ['getAll', 'cards'],
  ]) {
    await page.evaluate(
      ([name, broken]) => {
        const read = IDBObjectStore.prototype[name];
        IDBObjectStore.prototype[name] = function (...values) {
          if (this.name !== broken) return read.apply(this, values);
          IDBObjectStore.prototype[name] = read;
          throw new DOMException(`no ${broken}`, 'UnknownError');
        };
      },
      [method, store],
    );
    await page.push('Back up');
    await page.says(`No backup was made: no ${store}`);
  }
});

test('a backup restores everything in an empty browser, and twice adds nothing', async () => {
  const file = await (await visit(library, await visitorOf(1))).backUp();
  const page = await visit(library, await patientVisitor());
  await page.choose(['backup.crosier', file]);
  await page.says('Restored 3 games, and the settings');
  await assertWhole(page, 1);
  await page.exchange('Nf3');
  await page.show('Games');
  await page.choose(['renamed.gz', file]);
  await page.push('Restore');
  await page.says('were here already');
  await page.listed(3);
  await page.show('Play');
  await page.plies(4);
});

test('a backup and a game that have gone different ways are both kept, once', async () => {
  const page = await visit();
  await page.start();
  await page.exchange('e4');
  await page.show('Games');
  const file = await page.backUp();
  await page.show('Play');
  await page.push('Take back');
  await page.exchange('d4');
  await page.show('Games');
  for (const outcome of ['Restored 1 game', 'were here already']) {
    await page.choose(['backup.crosier', file]);
    await page.push('Restore');
    await page.says(outcome);
  }
  const games = await page.stored();
  assert.deepEqual(games.map(({ content }) => content.moves[0].san).sort(), ['d4', 'e4']);
});

test('a backup that is damaged, or from a later version, says so and stores nothing', async () => {
  const file = readFileSync(path('tests/fixtures/site/backup-2.crosier'));
  const text = gunzipSync(file).toString();
  const page = await visit(library);
  for (const [bytes, cause] of [
    [file.subarray(0, -1), 'it is damaged or cut short'],
    [file.map((byte, at) => byte ^ (at === file.length - 6)), 'it is damaged or cut short'],
    [file.subarray(1), 'it is damaged or cut short'],
    [Buffer.concat([file, Buffer.from(SCHOLARS_MATE)]), 'it is damaged or cut short'],
    [gzipSync(text.replace(/\n.*/, '')), 'it is damaged or cut short'],
    [gzipSync(text.replace('"studied"', '"played"')), 'it is damaged or cut short'],
    [gzipSync(text.replace('"version":2', '"version":3')), 'it is from a later version'],
  ]) {
    await page.choose(['backup.crosier', bytes]);
    await page.says(`backup.crosier cannot be restored: ${cause}`);
    await page.push('Dismiss');
  }
  assert.deepEqual(await page.stored(), []);
});

test('so does one of version 1, and what it still has is restored only on request', async () => {
  const file = readFileSync(path('tests/fixtures/site/backup-1.pgn'), 'utf8');
  const [game] = readCase('site/storage-2.json').stores.games;
  const { pgn, parts } = pgnBackup(25);
  const page = await visit(library);
  for (const [text, cause] of [
    [file.slice(0, -200), 'it is damaged, cut short'],
    [file.replace('crosier-backup', 'crosier-bacnup'), 'a heading of it is damaged'],
    [pgn + parts.join('').replace('crosier', 'crozier'), 'a heading of it is damaged'],
    [pgn + pgnPart({ games: [{ ...game, content: { kind: 'played' } }] }), 'it is damaged'],
    [pgn + parts.toSpliced(1, 1).join(''), 'it holds 15 games where the file lists 25'],
  ]) {
    await page.choose(['backup.pgn', text]);
    await page.says(`their backup cannot be read: ${cause}`);
    await page.locator('main[aria-busy="false"]').waitFor();
  }
  assert.deepEqual(await page.stored(), []);
  await page.push('Restore what it has');
  await page.says('Restored 15 games');
  await page.push('Import all');
  await page.says('Added 10 games. You had 15 games already.');
});

test('a backup passes over a setting of the wrong kind', async () => {
  const { pgn, parts } = pgnBackup(2, { settings: { givenStart: null, isMuted: true } });
  const page = await visit(library);
  await page.choose(['backup.pgn', pgn + parts.join('')]);
  await page.button('Unmute').waitFor();
  await page.show('Play');
  await page.button('Start the game').waitFor();
});

test('a comment that holds the heading of version 1 spoils no backup', async () => {
  const comment = 'See\n%crosier-backup 1\n[Event "A"]\nthere';
  const { pgn, parts } = pgnBackup(2, { comment });
  assert.match(pgn, /^%crosier-backup 1 ?$/m);
  const page = await visit(library);
  await page.choose(['backup.pgn', (pgn + parts.join('')).replaceAll('\n', '\r\n')]);
  await page.says('Restored 2 games');
});

test('games that are appended to a backup, or opened with one, are imported', async () => {
  const page = await visit(library);
  const { pgn, parts } = pgnBackup(2, { comment: 'Déjà vu' });
  await page.choose(['backup.pgn', `${pgn}${parts.join('')}${SCHOLARS_MATE}`]);
  await page.says('Restored 2 games');
  await page.says('Added 1 game.');
  await page.listed(3);
  const backup = readFileSync(path('tests/fixtures/site/backup-2.crosier'));
  await page.choose(['backup.crosier', backup], ['other.pgn', '[White "Cy"]\n\n1. d4 *']);
  await page.says('It also imports the 1 other game here.');
  await page.push('Restore');
  await page.listed(6);
  await page.locator('#file-heading').waitFor({ state: 'detached' });
});

test("a listed game or a link that is opened again opens the person's copy", async () => {
  const page = await visit(library);
  await page.choose(['club.pgn', `${SCHOLARS_MATE}\n\n[White "Cy"]\n\n1. d4 *`]);
  const openListed = () => page.locator('.scrolling').getByText('Ann – Bob').click();
  await openListed();
  await page.plies(7);
  const link = await page.shared('Game link');
  await page.key('c4');
  await page.plies(8);
  const ownLink = await page.shared('Game link', link);
  await page.push('New');
  await page.show('Games');
  await openListed();
  await page.plies(8);
  for (const again of [link, ownLink]) await (await visit(again, page.context())).plies(8);
  assert.equal((await page.stored()).length, 1);

  // With other notes it is another game, or they would never be seen.
  await page.paste(SCHOLARS_MATE.replace('e5', 'e5 { Bold }'));
  await page.says('Bold');
  await page.stored((games) => games.length === 2);
});

test('a game that version 1 stored is found as its own copy', async () => {
  const page = await visit(library, await visitorOf(1));
  await page.paste(SCHOLARS_MATE);
  await page.goToError('Nf6?? Blunder');
  assert.equal((await page.stored()).length, 3);
});

test('with storage full, unsaved moves are listed and exported, and saved once there is room', async () => {
  const page = await visit(site, await fragile(await visitor()));
  await page.start();
  await page.exchange('e4');
  await page.stored(([game]) => game?.content.moves.length === 2);
  await breakDown(page, 'put', 'delete');
  await page.exchange('a3');
  await page.says('storage is full or blocked');
  await page.push('New game');
  await page.paste(SCHOLARS_MATE);
  await page.show('Games');
  const lengths = (games) => games.map(({ moves }) => moves.length).sort();
  assert.deepEqual(lengths(await gamesIn(await page.download('Export all'))), [4, 7]);

  await (await page.listed(2)).last().getByLabel('Delete').click();
  await page.says('“You – Crosier 1200” cannot be moved to the bin: no room');
  await row(page, 'In progress').click();
  await page.plies(4);
  await breakDown(page);
  await page.exchange('h3');
  await page.getByText('storage is full or blocked').waitFor({ state: 'detached' });
  await page.stored((games) => `${lengths(games.map(({ content: c }) => c.game ?? c))}` === '6,7');
});

test('moves that found no room outlast a reload', async () => {
  const page = await visit(`${site}#analyse`, await fragile(await visitor()));
  await breakDown(page, 'put');
  await page.key('e4', 'c5');
  await page.says('storage is full or blocked');
  await page.reload();
  await page.plies(2);
});

test('with storage blocked, the site says so, plays on, and exports', async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    for (const name of ['indexedDB', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  const page = await visit(site, context);
  await page.getByRole('button', { name: 'I play often' }).click();
  await page.says('storage is full or blocked');
  await page.exchange('e4');
  await page.show('Games');
  assert.match(await page.download('Export all'), /^1\. e4 /m);
  await page.push('Delete');
  await page.listed(0);
  await page.push('Undo');
  await page.listed(1);
});

test('in Firefox with cookies blocked, the site says so, plays, reviews and lists', async (t) => {
  const firefox = await launchFirefox({
    extraPrefsFirefox: { 'network.cookie.cookieBehavior': 2 },
  });
  t.after(() => firefox.close());
  const [page, errors] = [await firefox.newPage(), []];
  // Firefox logs its refusal of the service worker, even though the site handles it.
  page.on('pageerror', ({ message }) => /ServiceWorker/.test(message) || errors.push(message));
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 1200, height: 800 });
  await page.goto(site);
  const says = (text) =>
    page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
  const push = (name) => page.locator(`button::-p-text(${name})`).click();
  await page.waitForSelector('main, [role="alert"]');
  assert.match(await page.evaluate(() => document.body.textContent), /storage is full or blocked/);
  for (const name of ['f2', 'f3']) await page.locator(`.board >>> [value="${name}"]`).click();
  await page.waitForFunction(() => document.querySelectorAll('.move').length === 2);
  for (const name of ['Resign', 'Yes, resign']) await push(name);
  await page.locator('a[href="#games"]').click();
  await says('1 saved');
  await push('Review them');
  await says('Your game is reviewed');
  for (const [view, text] of [
    ['practice', 'puzzle'],
    ['insights', 'reviewed'],
  ]) {
    await page.locator(`a[href="#${view}"]`).click();
    await says(text);
  }
  assert.deepEqual(errors, []);
});

test('Firefox restores a backup, and refuses one whose sum is wrong or whose end is missing', async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(library);
  await page.waitForSelector('#saved-heading');
  const file = [...readFileSync(path('tests/fixtures/site/backup-2.crosier'))];
  for (const [name, bytes, outcome] of [
    ['a.crosier', file.with(-6, file.at(-6) ^ 1), 'a.crosier cannot be restored: it is damaged'],
    ['b.crosier', file.slice(0, -1), 'b.crosier cannot be restored: it is damaged'],
    ['c.crosier', file, 'Restored 2 games'],
  ]) {
    const drop = (fileName, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    };
    await page.evaluate(drop, name, bytes);
    await page.waitForFunction((text) => document.body.textContent.includes(text), {}, outcome);
  }
});

test('storage that the browser may delete is told of once, when there is work to lose', async () => {
  const page = await visit(site, await visitor({ isEvictable: true }));
  const notice = page.getByRole('alert').getByText('This browser may delete your games');
  await page.start();
  await page.exchange('e4');
  await page.stored(([game]) => game?.content.moves.length === 2);
  assert.equal(await notice.count(), 0);
  for (const name of ['Resign', 'Yes, resign']) await page.push(name);
  await notice.waitFor();
  assert.match(gunzipSync(await page.download('Make a backup', null)).toString(), /e2e4/);

  await page.reload();
  await page.show('Games');
  await page.choose(['mine.pgn', annsGames(...HUNG)]);
  await page.push('Import all');
  await page.says('Added 4 games');
  await page.says('Add to Home Screen');
  assert.equal(await notice.count(), 0);
  await page.evaluate(() => {
    const prompt = () => {
      navigator.storage.persist = async () => true;
      dispatchEvent(new Event('appinstalled'));
    };
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.push('Install');
  await page.getByText('may delete your games').waitFor({ state: 'detached' });
});

test('storage that the browser has promised to keep is not', async () => {
  const page = await visit(library);
  await importAsAnn(page, annsGames(...HUNG));
  await page.listed(4);
  assert.equal(await page.getByText('may delete your games').count(), 0);
});

test('the site asks for persistent storage, once there is a move to keep', async () => {
  const page = await visit();
  await page.evaluate(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  });
  await page.start();
  await page.stored((games) => games.length === 1);
  assert.equal(await page.evaluate(() => requests), 0);
  await page.exchange('e4');
  await page.stored(([game]) => game.content.moves.length === 2);
  assert.equal(await page.evaluate(() => requests), 1);
});
