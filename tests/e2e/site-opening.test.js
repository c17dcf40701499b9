// Opening files, and the notices of what could not be opened or downloaded.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { path } from '../support/programs.js';
import { SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

const library = `${site}#games`;
const notices = (page) => page.locator('.notices p');
const drop = (page, ...files) =>
  page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of all) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, files);
/** As a captive portal answers. A refused request would be an error in the console. */
const withhold = (context, file) =>
  context.route(file, (route) => route.fulfill({ body: 'Log in' }));

test("a failed download of the engine is told in a player's words, until it arrives", async () => {
  const context = await visitor();
  await withhold(context, /crosier-(?!rules).*\.wasm$/);
  const page = await visit(site, context);
  const advice = 'could not be downloaded. Check your connection, and try again.';
  await page.says(`The engine ${advice}`);
  await page.start({ side: 'Black' });
  await page.locator('.status', { hasText: advice }).waitFor();
  assert.doesNotMatch(await page.locator('main').textContent(), /wasm|http/i);
  await context.unrouteAll();
  await page.push('Carry on here');
  await page.plies(1);
  assert.equal(await notices(page).count(), 0);
});

test("so is a failed download of the site's own parts", async () => {
  const context = await visitor();
  await withhold(context, /crosier-rules.*\.wasm$/);
  const page = await context.newPage();
  await page.goto(site);
  assert.match(await page.getByRole('alert').textContent(), /Check your connection, and reload\.$/);
});

test('what could not be opened is no longer said once something has been', async () => {
  const page = await visit(library);
  await page.choose(['club.pgn', `${SCHOLARS_MATE}\n\n[White "Cy"]\n\n1. d4 *`]);
  await page.says('2 games');
  const successes = [
    () => page.locator('.scrolling').getByText('Ann – Bob').click(),
    () => page.paste('1. e4'),
  ];
  for (const [index, fault] of ['8/8/8/8/8/8/8/4K3 w', `${site}#v=9`].entries()) {
    await page.paste(fault);
    await page.says('cannot be opened');
    await successes[index]();
    await notices(page).waitFor({ state: 'detached' });
  }
});

test('files that are dropped together are listed together, and a faulty one spoils no other', async () => {
  const page = await visit();
  await drop(
    page,
    ['a.pgn', SCHOLARS_MATE],
    ['empty.pgn', ''],
    ['b.pgn', '[White "Cy"]\n\n1. d4 *'],
  );
  await page.says('a.pgn, b.pgn');
  await page.says('2 games');
  await page.says('empty.pgn cannot be opened');
});

test('a file that is dropped while another is being read is the one that opens', async () => {
  const page = await visit();
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    File.prototype.arrayBuffer = async function () {
      if (this.name === 'slow.pgn')
        await new Promise((resume) => Object.assign(window, { resume }));
      return arrayBuffer.call(this);
    };
  });
  const games = (count) => `${SCHOLARS_MATE}\n\n`.repeat(count);
  await drop(page, ['slow.pgn', `${games(1)}[White "X"]\n\n*`]);
  await drop(page, ['second.pgn', games(3)]);
  await page.says('3 games');
  await page.evaluate(() => resume());
  await page.getByLabel('Encoding').selectOption('utf-8');
  await page.locator('main[aria-busy="false"]').waitFor();
  assert.equal(await page.locator('#file-heading').textContent(), 'second.pgn');
});

test('the moves before an illegal last move are offered, and the game says what it lacks', async () => {
  const faulty = '[White "Board"]\n\n1. e4 e5 2. Nf3 Ke5 1-0\n\n';
  const page = await visit(library);
  await page.choose(['one.pgn', faulty]);
  await page.says(/one.pgn cannot be opened: .*"Ke5" is not a legal move/);
  assert.deepEqual(await page.stored(), []);
  await page.push('Open the moves before it');
  await page.plies(3);
  await page.says(/The rest cannot be read .*"Ke5"/);

  await page.paste(`${SCHOLARS_MATE}\n\n${faulty.replace('Nf3', 'd4 d6 3. c3')}`);
  await page.getByRole('button', { name: 'The moves before it can be opened' }).click();
  await page.push('Open the moves before it');
  await page.plies(5);
});

test('an archive or a picture is said to be no PGN', async () => {
  const page = await visit(library);
  for (const file of [
    ['games.pgn.gz', gzipSync(SCHOLARS_MATE)],
    ['games.zip', `PK\x03\x04\x0a\0\0\0\0\0games.pgn${SCHOLARS_MATE}PK\x01\x02`],
    ['icon.png', readFileSync(path('www/public/icon-512.png'))],
  ]) {
    await page.choose(file);
    await page.says(`${file[0]} cannot be opened: it is no PGN`);
  }
  assert.equal(await page.locator('.game').count(), 0);
});

test('the encoding of a file can be chosen, and outlasts a reload', async () => {
  const name = Buffer.from([0xd2, 0xe0, 0xeb, 0xfc]);
  const game = Buffer.concat([Buffer.from('[White "'), name, Buffer.from('"]\n\n1. e4 *\n\n')]);
  const page = await visit(library);
  await page.choose(['one.pgn', game]);
  await page.plies(1);
  await page.show('Games');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await page.locator('.scrolling').getByText('Òàëü').waitFor();
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await page.locator('.scrolling').getByText('Таль').waitFor();
  await page.reload();
  await page.locator('.scrolling').getByText('Таль').click();
  await page.locator('.heading', { hasText: 'Таль' }).waitFor();
});

test('a file is searched by results and dates as people write them, and shows a UTCDate', async () => {
  const page = await visit(library);
  const games = [
    '[White "Ann"]\n[Date "2019.05.19"]\n[Result "1/2-1/2"]\n\n1. e4 1/2-1/2',
    '[White "Bob"]\n[Date "????.??.??"]\n[UTCDate "2020.05.19"]\n\n1. e4 1-0',
    '[White "Cy"]\n[Date "2020.06.19"]\n\n1. e4 0-1',
  ];
  await page.choose(['club.pgn', games.join('\n\n')]);
  await page.says('2020.05.19');
  for (const [query, name] of [
    ['½-½', 'Ann'],
    ['2020-05-19', 'Bob'],
    ['½–½', 'Ann'],
    ['2020/06', 'Cy'],
    ['1/2-1/2', 'Ann'],
  ]) {
    await page.getByLabel('Search').fill(query);
    await page.says('1 of 3 games');
    await page.locator('.scrolling').getByText(name).waitFor();
  }
});
