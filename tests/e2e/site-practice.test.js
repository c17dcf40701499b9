// Insights, and practice from the person's own games.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/access.js';
import { drag } from '../support/browser.js';
import { annsGames, HUNG, importAsAnn, MISSED_MATE, QUIET } from '../support/my-games.js';
import { PHONE, site, visit, visitor } from '../support/site.js';

const TEN_GAMES = annsGames(...Array(5).fill(QUIET), ...HUNG, MISSED_MATE);
const DAY_MS = 86_400_000;
const REVIEWS_MS = 600_000;

async function withGames(pgn, options) {
  const page = await visit(`${site}#games`, await visitor(options));
  await importAsAnn(page, pgn);
  await page.getByText('of yours are reviewed').waitFor({ timeout: REVIEWS_MS });
  return page;
}

async function solveMate(page) {
  await page.says('Find the mate in 2');
  await page.key('Bxf7+');
  await page.says('After Ke7, go on');
  await page.key('Nd5#');
  await page.says('Solved!');
}

test('with too few games, insights say so', async () => {
  const page = await visit(`${site}#insights`);
  await page.push('Bring in your games');
  await importAsAnn(page, annsGames(...HUNG));
  await page.show('Insights');
  await page.says('habits need 10 reviewed games, and you have 4');
  await page.says('No reviewed game has its clock times');
  assert.equal(await page.locator('.habit, .trend').count(), 0);
  assert.match(await page.locator('.results tr').first().textContent(), /All games 4 games4 lost–/);
});

test("a habit leads to the person's positions, to their games, and to its puzzles", async () => {
  const page = await withGames(TEN_GAMES);
  await page.push('See your habits');
  const habit = page.locator('.habit', { hasText: 'You hang pieces' });
  assert.match(await habit.textContent(), /[45] times in 10 games/);
  await page.locator('.task', { hasText: 'hung pieces' }).waitFor();
  await habit.getByText('More than players at your rating').waitFor({ timeout: REVIEWS_MS });
  const peers = await habit.locator('.peers').textContent();
  await page.reload();
  await habit.locator('.peers').waitFor();
  assert.deepEqual(
    [await habit.locator('.peers').textContent(), await page.locator('.comparing').count()],
    [peers, 0],
  );
  await page.locator('.trend canvas').waitFor();
  await habit.getByText('See the positions').click();
  await page.getByRole('button', { name: '2. Bh6 against Rival 7' }).click();
  await page.locator('.move[aria-current="true"]', { hasText: 'Bh6' }).waitFor();
  await page.goBack();
  await page.says('Hung pieces, the costliest first');

  await habit.getByText('Practise').click();
  await page.says("You have just played Qg4. Take Black's side");
  await drag(page, 'c8', 'g4');
  await page.says('Solved! 2…');
  await page.says(/comes back in \d+ days/);
  await page.getByLabel('Topic').selectOption('Missed mates');
  await solveMate(page);
  await page.push('Next puzzle');
  await page.says('Done with this habit');
  await page.push('Practise all your mistakes');
  await page.says('You have just played Ba6');
});

test('a failed puzzle comes back the next day, and no reload or other tab gives a second try', async () => {
  const page = await withGames(annsGames(QUIET, MISSED_MATE));
  await page.show('Practice');
  await page.getByLabel('Topic').selectOption('Missed mates');
  const other = await visit(`${site}#practice`, page.context());
  await other.getByLabel('Topic').selectOption('Missed mates');
  await other.says('Find the mate in 2');
  await page.key('Nxd1');
  await page.says('Nxd1 is not it');
  await other.says('The next one comes back tomorrow');
  await page.reload();
  await page.says('Nxd1 is not it');
  await solveMate(page);
  await page.says('This puzzle comes back tomorrow');
  await page.push('Next puzzle');
  await page.says('Done for today');

  await page.clock.setFixedTime(Date.now() + DAY_MS);
  await page.setHidden(true);
  await page.setHidden(false);
  await page.says('0 of 1 done');
  await solveMate(page);
});

test('a page that stays open past midnight has the puzzles of the new day', async () => {
  const page = await withGames(annsGames(QUIET, HUNG[0]));
  await page.clock.setFixedTime(new Date().setHours(23, 59));
  await page.show('Practice');
  await page.push('Show the answer');
  await page.push('Next puzzle');
  await page.says('Done for today');
  await page.clock.setFixedTime(new Date().setHours(24, 1));
  await page.says('0 of 1 done');
});

test('a search for puzzles that fails is not taken for one that found none', async () => {
  const page = await withGames(annsGames(QUIET, HUNG[0]));
  await page.evaluate(() => {
    window.Worker = class {
      constructor() {
        throw new Error('out of memory');
      }
    };
  });
  await page.show('Practice');
  await page.getByRole('heading', { name: 'No puzzles can be made now' }).waitFor();
});

test('a hint outlasts a reload and a change of habit, and counts in the schedule', async () => {
  const comesBack = async (prepare) => {
    const page = await withGames(annsGames(HUNG[0], MISSED_MATE));
    await page.show('Practice');
    await page.getByLabel('Topic').selectOption('Missed mates');
    await page.says('Find the mate in 2');
    await prepare?.(page);
    await solveMate(page);
    return Number((await page.getByText(/comes back in/).textContent()).match(/\d+/));
  };
  const helped = await comesBack(async (page) => {
    await page.push('Hint');
    await page.says('Move the piece on c4');
    await page.getByLabel('Topic').selectOption('Hung pieces');
    await page.says('You have just played Qh5');
    await page.getByLabel('Topic').selectOption('Missed mates');
    await page.reload();
    await page.says('Move the piece on c4');
  });
  assert.ok(helped < (await comesBack()));
});

test("a failed puzzle's answer can be had after a reload, and stays through another", async () => {
  const page = await withGames(annsGames(QUIET, MISSED_MATE));
  await page.show('Practice');
  await page.getByLabel('Topic').selectOption('Missed mates');
  await page.says('Find the mate in 2');
  await page.key('Nxd1');
  await page.says(/1 of \d done/);
  await page.reload();
  await page.push('Show the answer');
  await page.says('The answer is');
  await page.reload();
  await page.says(/The answer is 6.\sBxf7\+ Ke7 7.\sNd5#/);
  await page.push('Next puzzle');
  await page.says('You practised 1 position');
  await page.reload();
  await page.says('You practised 1 position');
});

test('puzzles and their schedule are in the backup, and go with their game', async () => {
  const first = await withGames(annsGames(HUNG[0], MISSED_MATE));
  await first.show('Practice');
  await first.getByLabel('Topic').selectOption('Missed mates');
  await first.says('Find the mate in 2');
  await first.show('Games');
  const before = await first.backUp();
  await first.show('Practice');
  await solveMate(first);
  await first.show('Games');
  const file = await first.backUp();

  const page = await visit(`${site}#games`);
  await page.choose(['backup.crosier', file]);
  await page.says('Restored 2 games');
  await page.choose(['older.crosier', before]);
  await page.push('Restore');
  await page.says('were here already');
  await page.show('Practice');
  await page.says(/1 of \d done/);
  await page.show('Games');
  await (await page.listed(2)).first().getByLabel('Delete').click();
  await page.show('Practice');
  await page.says('0 of 1 done');
  await page.push('Undo');
  await page.says(/1 of \d done/);
});

test('games are imported, reviewed and practised offline, by keyboard', async () => {
  const context = await visitor({ serviceWorkers: 'allow' });
  const page = await visit(site, context);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  const focused = (name) => page.locator(':focus', { hasText: name }).waitFor();
  await page.show('Games');
  await page.choose(['mine.pgn', annsGames(HUNG[0], HUNG[3])]);
  await page.button('Import all').press('Enter');
  await focused('I am Ann');
  await page.keyboard.press('Enter');
  await page.says('of yours are reviewed');
  await page.button('Practise your mistakes').press('Enter');
  await page.says('You have just played Qg4');
  await page.getByLabel('Type a move').focus();
  await page.keyboard.type('Bxg4\n');
  await focused('Next puzzle');
  await page.keyboard.press('Enter');
  await page.says('You have just played Qh5');
  await page.keyboard.type('nxh5\n');
  await page.says('Solved!');
});

for (const [name, screen] of Object.entries({
  phone: PHONE,
  desktop: { viewport: { width: 1440, height: 900 } },
})) {
  test(`on a ${name}, these pages fit, and axe finds nothing in either theme`, async () => {
    const page = await withGames(TEN_GAMES, screen);
    const tour = {
      games: () => page.push('Remove these…'),
      insights: () =>
        page.show('Insights').then(() => page.button('See the positions').first().click()),
      puzzle: () =>
        page.show('Practice').then(() => page.getByLabel('Topic').selectOption('Missed mates')),
      solved: () => solveMate(page),
      done: () => page.push('Next puzzle').then(() => page.says('Done with this habit')),
    };
    await assertAccessible(page, tour);
  });
}
