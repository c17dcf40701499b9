// Importing, fetching and searching the person's games, and reviewing them in the background.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onlineGame, REAL_BROWSER, redirectFetch, standIn } from '../support/game-sites.js';
import { annsGames, HUNG, importAsAnn, QUIET } from '../support/my-games.js';
import { allowDeafness, site, visit, visitor } from '../support/site.js';

const library = `${site}#games`;
const reviewedIn = (games) =>
  games.flatMap(({ content }) => (content.review ? content.game.tags.Black : [])).sort();

/** Each review waits to be written until `release()` is called in its tab, or `isFree` is set. */
async function slowReviewer() {
  const context = await visitor();
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.held = [];
    window.release = () => window.held.shift()();
    Worker.prototype.postMessage = function (...values) {
      const send = () => postMessage.apply(this, values);
      if (window.isFree || !values[0]?.call?.review) send();
      else window.held.push(send);
    };
  });
  return context;
}
const reviewBegins = (page) => page.waitForFunction(() => held.length > 0);
const letOneThrough = (page) => reviewBegins(page).then(() => page.evaluate(() => release()));
const letAllThrough = (page) =>
  page.evaluate(() => {
    window.isFree = true;
    while (held.length > 0) release();
  });

async function online(answers) {
  const [context, { requests, redirects }] = [await visitor(REAL_BROWSER), await standIn(answers)];
  await context.addInitScript(redirectFetch, redirects);
  return { page: await visit(library, context), requests };
}

test('a file is imported once, newest first, and a faulty game spoils no other', async () => {
  const page = await visit(library);
  const others = '[White "X"]\n\n1. e5 *\n\n[Variant "Atomic"]\n\n1. e4 *\n\n';
  await page.choose(['mine.pgn', annsGames('1. e4 c5', '1. d4 f5') + others]);
  await page.push('Import all');
  await page.says(
    /Added 2 games. Left out 1 game of other variants. Left out 1 faulty game: “X – Black” .*"e5"/,
  );
  assert.match(await (await page.listed(2)).first().textContent(), /Rival 2.*Jan 2, 2024/);

  await page.getByRole('button', { name: /Rival 1.*Sicilian/ }).click();
  await page.key('c4');
  await page.show('Games');
  await page.choose([
    'more.pgn',
    annsGames('1. e4 c5', '1. d4 f5', QUIET).replaceAll('\n', '\r\n'),
  ]);
  await page.push('Import all');
  await page.says('Added 1 game. You had 2 games already.');
  await page.listed(3);
  assert.match(JSON.stringify(await page.stored()), /c2c4/);
});

test('saved games are found by name, opening and date, and removed together', async () => {
  const page = await visit(library);
  await page.choose(['mine.pgn', annsGames('1. e4 c5', '1. e4 c5 2. c3', '1. e4 e6', QUIET)]);
  await page.push('Import all');
  const other = await visit(library, page.context());
  for (const [query, count] of [
    ['rival 3', 1],
    ['ann', 4],
    ['2024-01-04', 1],
    ['nobody', 0],
    ['SICILIAN', 2],
  ]) {
    await page.getByLabel('Find a saved game').fill(query);
    await page.listed(count);
  }
  await page.reload();
  await page.says('2 of 4 saved');
  await page.push('Remove these…');
  await page.push('Remove 2 games');
  await other.listed(2);
  assert.deepEqual((await page.stored()).map(({ content }) => content.game.tags.Black).sort(), [
    'Rival 3',
    'Rival 4',
  ]);
});

test("the person's games are reviewed newest first, pause, and go on after a reload", async () => {
  const page = await visit(library, await slowReviewer());
  await importAsAnn(page, `${annsGames(...HUNG)}[White "Cy"]\n[Black "Di"]\n\n1. e4 *`);
  await letOneThrough(page);
  await page.says('1 of 4 games reviewed');
  await page.push('Pause');
  await letAllThrough(page);
  await page.reload();
  await page.says('Paused');
  assert.deepEqual(reviewedIn(await page.stored()), ['Rival 4']);

  await page.push('Resume');
  await letOneThrough(page);
  await page.says('2 of 4 games reviewed');
  await page.show('Play');
  await page.reload();
  await letAllThrough(page);
  const games = await page.stored((all) => reviewedIn(all).length === 4);
  assert.deepEqual(reviewedIn(games), ['Rival 1', 'Rival 2', 'Rival 3', 'Rival 4']);
  await page.show('Games');
  await page.getByRole('button', { name: /Rival 1.*% accuracy/ }).click();
  await page.goToError('Qh5?? Blunder');
});

test('one tab reviews at a time, both show the progress, and a tab that closes hands over', async () => {
  const first = await visit(library, await slowReviewer());
  await importAsAnn(first, annsGames(...HUNG));
  await reviewBegins(first);
  const second = await visit(library, first.context());
  await reviewBegins(second);
  await letAllThrough(first);
  await letOneThrough(second);
  await reviewBegins(second);
  await first.says('1 of 4 games reviewed');
  const locks = await first.evaluate(() => navigator.locks.query());
  assert.deepEqual([locks.held.length, locks.pending.length], [1, 1]);
  assert.deepEqual(reviewedIn(await first.stored()), ['Rival 4']);
  await second.close();
  await first.says('All 4 games of yours are reviewed');
  assert.equal((await first.stored()).length, 4);
});

test('a game that is changed or deleted during its review loses nothing, and does not come back', async () => {
  const page = await visit(library, await slowReviewer());
  await importAsAnn(page, annsGames(...HUNG.slice(0, 2)));
  await reviewBegins(page);
  await (await page.listed(2)).first().getByLabel('Delete').click();
  await page.listed(1);
  await letOneThrough(page);
  await reviewBegins(page);
  await page.getByRole('button', { name: 'Ann – Rival 1' }).click();
  await page.key('c4');
  await page.stored(([game]) => JSON.stringify(game).includes('c2c4'));
  await letAllThrough(page);
  await page.goToError('Qh5?? Blunder');
  const games = await page.stored();
  assert.equal(games.length, 1);
  assert.match(JSON.stringify(games[0].content.game), /c2c4/);
});

test('a tab that missed a background review writes over it, and makes no copy', async () => {
  const context = await slowReviewer();
  await allowDeafness(context);
  const stale = await visit(library, context);
  await importAsAnn(stale, annsGames(QUIET, HUNG[0]));
  await stale.getByRole('button', { name: 'Ann – Rival 2' }).click();
  await stale.evaluate(() => Object.assign(window, { isDeaf: true }).isDeaf);
  const reviewer = await visit(library, context);
  await letAllThrough(reviewer);
  await reviewer.says('All 2 games of yours are reviewed');
  await stale.key('c4');
  const hasBoth = ({ content }) =>
    content.review && JSON.stringify(content.game).includes('"c2c4"');
  assert.equal((await reviewer.stored((games) => games.some(hasBoth))).length, 2);
});

test('a finished game against Crosier is reviewed too, and counts once', async () => {
  const page = await visit();
  await page.start();
  await page.exchange('e4');
  for (const name of ['Resign', 'Yes, resign']) await page.push(name);
  await page.show('Games');
  await page.push('Review them');
  await page.says('Your game is reviewed');
  const [played, review] = await page.stored();
  assert.equal(review.id, `${played.id}-review`);

  const row = page.locator('.games li', { hasText: /% accuracy|Review/ });
  await row.getByRole('button', { name: 'Delete' }).click();
  await page.stored((games) => games.length === 2 && games[1].revision !== review.revision);
});

test("Lichess's games are kept as they arrive, and nothing is asked before the person does", async () => {
  let stream;
  const { page, requests } = await online({
    'https://lichess.org/api/games/user/Ann'(response) {
      stream = response;
      response.write(onlineGame(3) + onlineGame(2, { Variant: 'Horde' }));
    },
  });
  await page.getByLabel('User name').fill('Ann');
  assert.deepEqual(requests, []);
  await page.keyboard.press('Enter');
  await page.listed(1);
  stream.write(onlineGame(1));
  await page.listed(2);
  await page.push('Stop');
  await page.says('Added 2 games. Left out 1 game of other variants.');

  await page.push('Fetch');
  await page.says('2%');
  stream.end(onlineGame(1, { Annotator: 'lichess.org' }) + onlineGame(0).slice(0, -12));
  await page.says(/failed: Lichess's answer was cut short.* You had 2 games already/);
  assert.equal((await page.stored()).length, 2);
  assert.ok(requests.every(({ headers }) => !headers.cookie && !headers.referer));
});

test("Chess.com's games are fetched by name, and a Lichess game by its link", async () => {
  const player = 'https://api.chess.com/pub/player/ann/games';
  const { page } = await online({
    [`${player}/archives`]: { archives: [`${player}/2024/03`] },
    [`${player}/2024/03`]: {
      games: [1, 2].map((n) => ({ pgn: onlineGame(n), end_time: n, rules: 'chess' })),
    },
    'https://lichess.org/game/export/game0009': onlineGame(9),
  });
  await page.getByLabel('Chess.com').check();
  await page.getByLabel('User name').fill('Ann Smith');
  await page.push('Fetch');
  await page.says('No games were fetched: a user name has');
  await page.getByLabel('User name').fill('Ann');
  await page.push('Fetch');
  await page.listed(2);

  await page.paste('https://lichess.org/game0009WXYZ/black#2');
  await page.locator('.move[aria-current="true"]', { hasText: 'e5' }).waitFor();
  await page.says('Ann – Rival9');
  await page.locator('.squares button:first-child[value="h1"]').waitFor();
});
