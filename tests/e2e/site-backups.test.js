// Making backups, and restoring them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';
import { launchFirefox } from '../support/browser.js';
import { output, path, readCase } from '../support/programs.js';
import { SCHOLARS_MATE, visit } from '../support/site.js';
import { pgnBackup, pgnPart } from '../support/storage.js';
import { assertWhole, library, patientVisitor, visitorOf } from '../support/stored-versions.js';

const rules = await loadRules();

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
