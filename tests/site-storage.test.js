// Backups, twins, deleting, storage that fails, and the stored formats.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';
import { output, path, readCase } from './support/programs.js';
import { SCHOLARS_MATE, site, visit, visitor } from './support/site.js';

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

/** A visitor whose database is as that version of the site left it. */
async function visitorOf(version) {
  const context = await visitor({ timezoneId: 'UTC' });
  const blank = await context.newPage();
  await blank.goto(`${site}blank`);
  const create = async ([number, stores]) => {
    const keys = {
      games: { keyPath: 'id' },
      settings: { keyPath: 'name' },
      files: { autoIncrement: true },
      entries: { keyPath: 'id' },
      cards: { keyPath: 'id' },
    };
    const indexes = { entries: { key: 'key', latest: ['kind', 'savedAt'] } };
    const opening = indexedDB.open('crosier', number);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, keys[name]);
        for (const index of Object.entries(indexes[name] ?? {})) store.createIndex(...index);
        for (const record of records) store.put(record);
      }
    };
    await new Promise((resume) => opening.addEventListener('success', resume));
    opening.result.close();
  };
  await blank.evaluate(create, [version, readCase(`site/storage-${version}.json`).stores]);
  return context;
}

/** Its writes or its deletes fail while `window.broken` names them. */
async function fragileVisitor() {
  const context = await visitor();
  await context.addInitScript(() => {
    for (const name of ['put', 'add', 'delete']) {
      const method = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...values) {
        if (window.broken?.includes(name)) throw new DOMException('no room', 'QuotaExceededError');
        return method.apply(this, values);
      };
    }
  });
  return context;
}
const breakDown = (page, ...names) =>
  page.evaluate((broken) => void Object.assign(window, { broken }), names);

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
  await page.says('Nf6?? Blunder');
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
    assert.deepEqual(databases, [{ name: 'crosier', version: 3 }]);
  });
}

test('a backup of version 1 opens whole', async () => {
  const page = await visit(library, await visitor({ timezoneId: 'UTC' }));
  await page.choose(['backup.pgn', readFileSync(path('tests/cases/site/backup-1.pgn'))]);
  await assertWhole(page, 2);
});

/** These samples hold two reviewed games of Ann's, a puzzle that she has solved, and a new one. */
async function assertCoached(page) {
  const { games, cards } = readCase('site/storage-3.json').stores;
  await page.says('All 2 games of yours are reviewed');
  assert.deepEqual(asJson(essence(await page.stored())), essence(games));
  await page.clock.setFixedTime(cards.find(({ schedule }) => schedule).schedule.lastTried);
  await page.show('Practice');
  await page.says('1 of 2 done');
  await page.key('Nxh5');
  await page.says('Solved!');
}

test('what version 3 of the database holds opens whole', async () => {
  await assertCoached(await visit(library, await visitorOf(3)));
});

test('a backup of version 1 with several parts and puzzles opens whole', async () => {
  const page = await visit(library, await visitor({ timezoneId: 'UTC' }));
  await page.choose(['backup.pgn', readFileSync(path('tests/cases/site/backup-1-puzzles.pgn'))]);
  await page.says('Restored 2 games');
  await assertCoached(page);
});

test('python-chess finds the games of a backup, and nothing else', () => {
  const program = `import chess.pgn, sys
for game in iter(lambda: chess.pgn.read_game(sys.stdin), None): print(game.end().ply(), game.errors)`;
  const input = readFileSync(path('tests/cases/site/backup-1.pgn'));
  assert.equal(output(['python3', '-c', program], { input }), '2 []\n7 []\n1 []\n');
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
  await page.evaluate(
    () =>
      new Promise((resume) =>
        indexedDB.open('crosier', 99).addEventListener('success', () => resume()),
      ),
  );
  await page.key('e4');
  await page.says('Another tab has a newer Crosier');
});

test('"Export all" restores everything in an empty browser, and twice adds nothing', async () => {
  const file = await (await visit(library, await visitorOf(1))).download('Export all');
  const page = await visit(library, await visitor({ timezoneId: 'UTC' }));
  await page.choose(['crosier-games.pgn', file.replaceAll('\n', '\r\n')]);
  await page.says('Restored 3 games, and the settings');
  await assertWhole(page, 1);
  await page.exchange('Nf3');
  await page.show('Games');
  await page.choose(['crosier-games.pgn', file]);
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
  const file = await page.download('Export all');
  await page.show('Play');
  await page.push('Take back');
  await page.exchange('d4');
  await page.show('Games');
  for (const outcome of ['Restored 1 game', 'were here already']) {
    await page.choose(['backup.pgn', file]);
    await page.push('Restore');
    await page.says(outcome);
  }
  const games = await page.stored();
  assert.deepEqual(games.map(({ content }) => content.moves[0].san).sort(), ['d4', 'e4']);
});

test('a backup that is damaged, or from a later version, says so and stores nothing', async () => {
  const file = readFileSync(path('tests/cases/site/backup-1.pgn'), 'utf8');
  const holding = (data) =>
    `${SCHOLARS_MATE}\n\n[White "X"]\n\n*\n\n%crosier-backup 1\n%${deflateSync(JSON.stringify(data)).toString('base64url')}\n`;
  const [game] = readCase('site/storage-2.json').stores.games;
  const page = await visit(library);
  for (const [text, cause] of [
    [file.slice(0, -200), 'it is damaged, cut short'],
    [file.replace('-backup 1', '-backup 2'), 'it is from a later version'],
    [holding({ games: [game, { ...game, content: { kind: 'played' } }] }), 'it is damaged'],
  ]) {
    await page.choose(['backup.pgn', text]);
    await page.says(`their backup cannot be read: ${cause}`);
    await page.push('Dismiss');
  }
  assert.deepEqual(await page.stored(), []);

  const settings = { givenStart: null, isMuted: true };
  await page.choose(['backup.pgn', holding({ games: [game], settings })]);
  await page.button('Unmute').waitFor();
  await page.show('Play');
  await page.button('Start the game').waitFor();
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
  await page.says('Nf6?? Blunder');
  assert.equal((await page.stored()).length, 3);
});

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

  const { x, y } = await (await page.listed(3)).first().getByLabel('Delete').boundingBox();
  await page.mouse.click(x + 9, y + 9);
  await page.listed(2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal((await gamesIn(await page.download('Export all'))).length, 2);
  assert.equal((await page.stored()).length, 2);
});

test('with storage full, unsaved moves are listed and exported, and saved once there is room', async () => {
  const page = await visit(site, await fragileVisitor());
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
  await page.says('“You – Crosier 1200” cannot be deleted: no room');
  await row(page, 'In progress').click();
  await page.plies(4);
  await breakDown(page);
  await page.exchange('h3');
  await page.getByText('storage is full or blocked').waitFor({ state: 'detached' });
  await page.stored((games) => `${lengths(games.map(({ content: c }) => c.game ?? c))}` === '6,7');
});

test('moves that found no room outlast a reload', async () => {
  const page = await visit(`${site}#analyse`, await fragileVisitor());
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
  await page.start();
  await page.says('storage is full or blocked');
  await page.exchange('e4');
  await page.show('Games');
  assert.match(await page.download('Export all'), /^1\. e4 /m);
  await page.push('Delete');
  await page.listed(0);
  await page.push('Undo');
  await page.listed(1);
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
