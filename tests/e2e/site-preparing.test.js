// The explorer, the repertoire and its drill, the endings, and the puzzles of a first visit.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/access.js';
import { drag } from '../support/browser.js';
import { annsGames, importAsAnn } from '../support/my-games.js';
import { PHONE, site, visit, visitor } from '../support/site.js';
import { breakDown, fragile } from '../support/storage.js';

const DAY_MS = 86_400_000;
const LONDON = '1. d4 d5 (1... Nf6 2. Nf3) 2. Bf4 *';

const rowOf = (page, san) =>
  page.locator('.explorer-moves tr', { has: page.getByText(san, { exact: true }) });

async function explorer(context) {
  const page = await visit(`${site}#analyse`, context);
  await page.getByText('Explorer and repertoire').click();
  await page.locator('.explorer-moves[aria-busy="false"]').waitFor();
  return page;
}

async function keep(page, moves) {
  await page.push('First move');
  await page.key(...moves.split(' '));
  await page.push('Keep this move');
  await page.button('Drop this move').waitFor();
}

async function importLines(page, pgn) {
  const file = { name: 'lines.pgn', mimeType: 'text/plain', buffer: Buffer.from(pgn) };
  await page.getByLabel('Import a PGN').setInputFiles(file);
}

async function withRepertoire(pgn, context) {
  const page = await visit(`${site}#practice`, context);
  await page.push('Openings');
  await importLines(page, pgn);
  await page.says('Imported');
  return page;
}

test('the explorer counts transposed games as one, beside the chances, names and scores', async () => {
  const games = await visit(`${site}#games`);
  await importAsAnn(
    games,
    annsGames('1. d4 d5 2. Nf3 Nf6 3. c4 e6', '1. Nf3 Nf6 2. d4 d5 3. c4 c6'),
  );
  const page = await explorer(games.context());
  await rowOf(page, 'd4').getByRole('button').click();
  await rowOf(page, 'Nf6').getByText('Indian Defense').waitFor();
  await page.key('Nf6', 'Nf3', 'd5');
  const cells = rowOf(page, 'c4').locator('td');
  await cells.getByText(/^[+−-]?\d\.\d\d$/).waitFor();
  const [chance, mine] = await cells.allTextContents();
  assert.equal(mine, '2 · 0%');
  await page.getByLabel('Players rated').selectOption('2400');
  await page.locator('.explorer-moves[aria-busy="false"]').waitFor();
  assert.ok(Number.parseInt(await cells.first().textContent(), 10) > Number.parseInt(chance, 10));
  await page.getByLabel('As Black').check();
  await cells.getByText('–').waitFor();
});

test('two tabs keep moves, an error is warned of, and the likeliest gap is a click away', async () => {
  const page = await explorer();
  const other = await explorer(page.context());
  await keep(page, 'e4');
  await page.says('lasts 1.0 moves on average, and covers 0% of games to move 5');
  await page.push('Likeliest gap');
  await page.locator('.move[aria-current="true"]', { hasText: 'e5' }).waitFor();
  await keep(other, 'e4 e5 Ba6');
  await other.says('Careful: Ba6');
  await rowOf(page, 'Ba6??').getByLabel('kept').waitFor();
  await other.push('Drop this move');
  await rowOf(page, 'Ba6??').waitFor({ state: 'detached' });
  await other.push('Undo');
  await keep(page, 'e4 e5 Nf3 Nc6 Nc3 Nf6 d4');
  await keep(page, 'e4 e5 Nc3 Nf6 Nf3 Nc6 d4');
  await page.reload();
  await page.show('Practice');
  await page.push('Openings');
  await page.locator('.errors-kept', { hasText: 'Ba6' }).waitFor();
  assert.match(await page.download('Export'), /1\. e4 e5 2\. Ba6 .*Nf3.*Nc3 Nf6/s);
});

test('by keyboard, the explorer leads along my kept moves, and the rarer gaps unfold', async () => {
  const page = await withRepertoire('1. b3 e5 2. Bb2 *');
  await page.locator('.shares-by-move li', { hasText: 'Move 1 100%' }).waitFor();
  await page.locator('.shares-by-move li', { hasText: 'Move 3 0%' }).waitFor();
  await page.getByText('rarer gaps').press('Enter');
  await page.locator('details .findings button').first().waitFor();
  await page.button('Open the explorer').press('Enter');
  await page.locator('.explorer-moves[aria-busy="false"] button').first().press('Enter');
  await rowOf(page, 'e5').waitFor();
  await page.locator('.explorer-moves[aria-busy="false"]').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.plies(2);
  assert.equal((await page.moves())[0], '1.b3');
});

test('on a phone, a new lesson has its sentences in sight below the board', async () => {
  const page = await visit(`${site}#practice`, await visitor(PHONE));
  await page.push('Endings');
  await page.getByRole('button', { name: /^The breakthrough/ }).tap();
  const text = await page.getByText('Push the middle pawn').boundingBox();
  const hint = await page.button('Hint').boundingBox();
  assert.ok(text.y + text.height <= Math.min(hint.y, PHONE.viewport.height));
});

test('a faulty import adds nothing, and what storage refuses is still exported, and saved later', async () => {
  const page = await withRepertoire(LONDON, await fragile(await visitor()));
  await importLines(page, '1. c4 e5 *\n\n[Event "?"]\n\n1. c4 Ke3 *');
  await page.says('Nothing was imported: in game 2');
  await breakDown(page, 'put');
  await importLines(page, '1. d4 f5 2. g3 {<b>Mine</b>} *');
  await page.says('storage is full');
  await page.says('<b>Mine</b>');
  await breakDown(page);
  await importLines(page, '1. d4 e6 2. e4 *');
  await page.says('Imported 2 moves');
  await page.reload();
  const exported = await page.download('Export');
  assert.deepEqual([/f5 2\. g3/.test(exported), /c4/.test(exported)], [true, false]);
});

test('a repertoire is drilled line by line, and what was forgotten comes back the next day', async () => {
  const page = await withRepertoire('1. d4 d5 2. Bf4 Nf6 3. e3 {Solid} *');
  await page.push('Drill 3 positions');
  await drag(page, 'd2', 'd4');
  await page.says(/^1.\sd4 d5$/);
  await page.key('c4');
  await page.says('c4 is not in your repertoire');
  await page.reload();
  await page.says('c4 is not in your repertoire');
  await page.key('Bf4');
  await page.says(/Bf4 Nf6$/);
  await page.key('e3');
  await page.says('Solid');
  await page.push('Next');
  await page.says('Done for today. The next comes back tomorrow');

  await page.clock.setFixedTime(Date.now() + DAY_MS);
  await page.button('Drill 1 position').waitFor();
  await page.push('Today');
  await page.says(/^1.\sd4 d5$/);
  await page.key('Bf4');
  await page.push('Next');
  await page.says('has just played');
  await page.push('Openings');
  await page.push('Play through your lines');
  await page.key('d4');
  await page.says(/^1.\sd4 d5$/);
});

test('a game says who left the repertoire, and a slip of my own is due again that day', async () => {
  const page = await withRepertoire('1. d4 d5 2. Bf4 *');
  await page.push('Drill 2 positions');
  await page.key('d4');
  await page.says(/^1.\sd4 d5$/);
  await page.key('Bf4');
  await page.says('Right: 2.');
  await page.push('Next');
  await page.says('Done for today');
  await page.show('Games');
  await importAsAnn(page, annsGames('1. d4 d5 2. c4 e6', '1. d4 f5 2. g3 g6'));
  await page.show('Practice');
  await page.says(/Your opponent left your repertoire with 1…\sf5/);
  await page.push('Drill 1 position');
  await page.says('You played another in a game');
  await page.key('Bf4');
  await page.push('Next');
  await page.says('Done for today');
  await page.getByRole('button', { name: /Rival 1/ }).click();
  await page
    .locator('.departure', { hasText: /You left your repertoire with 2.\sc4, in place of Bf4/ })
    .waitFor();
});

test('offline and by keyboard, a lesson names a bad move, and comes back with the other colour', async () => {
  const context = await visitor({ serviceWorkers: 'allow' });
  const page = await visit(site, context);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await page.show('Practice');
  await page.button('Endings').press('Enter');
  await page.getByRole('button', { name: /^The breakthrough/ }).press('Enter');
  await page.says('Push the middle pawn');
  await page.key('a6');
  await page.says('a6 lets the win go');
  await page.reload();
  await page.key('b6');
  await page.says(/b6 keeps the win\. After/);
  await page.push('Endings');
  await page.says('Win · back tomorrow');
  await page.clock.setFixedTime(Date.now() + DAY_MS);
  await page.says('Win · due now');
  await page.push('Today');
  await page.says('You are Black. Play to win.');
  assert.equal(await page.getByText('Push the middle pawn').isVisible(), false);
});

test('a won ending that I spoilt is played again', async () => {
  const page = await visit(`${site}#games`);
  const tags =
    '[White "Ann"]\n[Black "Bob"]\n[Result "1/2-1/2"]\n[FEN "7k/8/4K3/8/8/8/8/6Q1 w - - 0 1"]';
  await importAsAnn(
    page,
    `${tags}\n\n1. Kf6 Kh7 2. Qg5 Kh8 3. Qg6 1/2-1/2\n\n${annsGames('1. e4')}`,
  );
  await page.says('of yours are reviewed');
  await page.show('Practice');
  await page.push('Endings');
  await page.getByRole('button', { name: /Ann – Bob/ }).click();
  await page.says(/You let the win go here with 3.\sQg6/);
  await page.key('Qg7#');
  await page.says('Checkmate!');
});

test('a first visit has puzzles at once, and the levels make more of a chosen motif', async () => {
  const page = await visit(`${site}#practice`);
  await page.says('0 of 10 done');
  await page.getByLabel('Topic').selectOption('Tactics: forks');
  const total = async () => Number(await page.locator('.day progress').getAttribute('max'));
  await page.says('and finding more');
  await page.locator(`.day progress[max="${(await total()) + 1}"]`).waitFor({ timeout: 600_000 });
  await page.push('Show the answer');
  await page.says(/Forks.* · From a game of level/);
  await page.push('Next puzzle');
  await page.says(/1 of \d+ done/);
});

for (const [name, screen] of Object.entries({
  phone: PHONE,
  desktop: { viewport: { width: 1440, height: 900 } },
})) {
  test(`on a ${name}, these pages fit, and axe finds nothing in either theme`, async () => {
    const page = await withRepertoire(LONDON, await visitor(screen));
    await assertAccessible(page, {
      repertoire: () => page.says('The likeliest gaps'),
      explorer: () => page.push('Open the explorer').then(() => page.says('covers')),
      drill: () => page.show('Practice').then(() => page.push('Drill 3 positions')),
      endings: () => page.push('Endings'),
      lesson: () => page.push('Next lesson'),
    });
  });
}
