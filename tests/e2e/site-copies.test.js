// Which records are of one game, and what a game that the person has changed still says of it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DOWNLOADED, FETCHED, pgnOf, REMATCH } from '../support/copies.js';
import { redirectFetch, standIn } from '../support/game-sites.js';
import { annsGames, HUNG, importAsAnn, QUIET } from '../support/my-games.js';
import { SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';
import { studyOf } from '../support/studies.js';

const library = `${site}#games`;

async function deleteFrom(page, san) {
  await page.locator('.moves .move', { hasText: san }).click();
  page.once('dialog', (question) => question.accept());
  await page.push('Delete from here');
}

for (const order of [
  ['fetch', 'import'],
  ['import', 'fetch'],
]) {
  test(`a Chess.com game is saved once after ${order.join(' and ')}, beside its rematch`, async () => {
    const player = 'https://api.chess.com/pub/player/ann/games';
    const { redirects } = await standIn({
      [`${player}/archives`]: { archives: [`${player}/2024/02`] },
      [`${player}/2024/02`]: { games: [{ pgn: pgnOf(FETCHED), end_time: 1, rules: 'chess' }] },
    });
    const context = await visitor();
    await context.addInitScript(redirectFetch, redirects);
    const page = await visit(library, context);
    const steps = {
      async fetch() {
        await page.getByLabel('Chess.com').check();
        await page.getByLabel('User name').fill('Ann');
        await page.push('Fetch');
      },
      async import() {
        await page.choose(['download.pgn', pgnOf(DOWNLOADED) + pgnOf(REMATCH)]);
        await page.push('Import all');
      },
    };
    await steps[order[0]]();
    await page.says(/Added \d game/);
    await page.push('Dismiss');
    await steps[order[1]]();
    await page.says(/Added \d game/);
    assert.match(await page.getByRole('alert').textContent(), /You had 1 game already/);
    await page.getByLabel('A name of yours').fill('Ann');
    await page.keyboard.press('Enter');
    await page.says('All 2 games of yours are reviewed');
    assert.equal((await page.stored()).length, 2);
  });
}

test('a game that has been shortened opens whole when it is pasted, linked or imported again', async () => {
  const page = await visit();
  await page.paste(SCHOLARS_MATE);
  const link = await page.shared('Game link');
  const lengths = (games) => games.map(({ content }) => content.game.moves.length).sort();
  const shorten = async (expected) => {
    await deleteFrom(page, 'Qh5');
    await page.stored((games) => `${lengths(games)}` === expected);
    await page.reload();
    await page.plies(4);
  };
  await shorten('4');
  for (const [again, expected] of [
    [SCHOLARS_MATE, '4,4'],
    [link, '4,4,4'],
  ]) {
    await page.paste(again);
    assert.equal((await page.moves()).length, 7);
    await page.paste(again);
    await shorten(expected);
  }
  await page.show('Games');
  await page.choose(['club.pgn', `${SCHOLARS_MATE}\n\n${annsGames(QUIET)}`]);
  await page.push('Import all');
  await page.says('Added 2 games.');
  await page.getByRole('button', { name: 'I am Ann' }).click();
  await page.says('All 2 games of yours are reviewed');
  const reviewed = (await page.stored()).filter(({ content }) => content.review);
  assert.deepEqual(lengths(reviewed), [2, 7]);
});

test('a game that comes again with other scores opens with those', async () => {
  const page = await visit();
  for (const score of ['0.31', '-4.87', '0.31']) {
    await page.paste(`1. e4 { [%eval ${score}] } *`);
    await page.shared('FEN');
    assert.ok((await page.download('Export PGN')).includes(`[%eval ${score}]`));
  }
  assert.equal((await page.stored()).length, 2);
});

test('a shortened game has no result, until its moves are back', async () => {
  const study = await studyOf(SCHOLARS_MATE);
  study.step(5);
  study.deleteMove();
  assert.equal(study.game.tags.Result, '*');
  study.undoDeletion();
  assert.equal(study.game.tags.Result, '1-0');
});

test('a promoted variation changes neither the label of a played game nor what is reviewed', async () => {
  const page = await visit();
  const file = annsGames(HUNG[0].replace('Nf6', '(1. d4 f5) Nf6'), QUIET);
  await page.paste(file);
  await page.getByRole('button', { name: 'Ann – Rival 1' }).click();
  await page.locator('.moves .move', { hasText: 'f5' }).click();
  await page.push('Promote this variation');
  await page.stored(([game]) => game.content.game.moves[0].san === 'd4');
  const link = await page.shared('Game link');
  await page.show('Games');
  const row = (await page.listed(1)).first();
  await row.getByText(/Defense/).waitFor();
  assert.match(await row.textContent(), /0-1.*Alekhine Defense · 2 moves/);

  await importAsAnn(page, file);
  await page.says('All 2 games of yours are reviewed');
  await page.paste(link);
  const games = await page.stored();
  const { game, review } = games.find(({ content }) => content.original).content;
  assert.deepEqual(
    [games.length, game.moves[0].san, review.moves.map(({ san }) => san)],
    [2, 'd4', ['e4', 'Nf6', 'Qh5', 'Nxh5']],
  );
});
