// Fetching in a browser, where the two sites are awkward. No request goes further than the stand-in.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  archivedGame,
  internalError,
  onlineGame,
  REAL_BROWSER,
  redirectFetch,
  silence,
  standIn,
} from '../support/game-sites.js';
import { site, visit, visitor } from '../support/site.js';

const LICHESS = 'https://lichess.org/api/games/user/ann';
const CHESS_COM = 'https://api.chess.com/pub/player/ann/games';
const MARCH = `${CHESS_COM}/2024/03`;
const ARCHIVES = { [`${CHESS_COM}/archives`]: { archives: [MARCH] } };

async function online(answers) {
  const context = await visitor(REAL_BROWSER);
  // The browser logs each failed request as an error.
  context.removeAllListeners('console');
  await context.addInitScript(redirectFetch, (await standIn(answers)).redirects);
  const page = await visit(`${site}#games`, context);
  return Object.assign(page, {
    async fetch(player, from) {
      if (from) await page.getByLabel(from, { exact: true }).check();
      await page.getByLabel('User name').fill(player);
      await page.push('Fetch');
    },
    notice: () => page.locator('.notices span').textContent(),
  });
}

/** An answer that never ends, and a promise that it has been asked for. */
function hanging(begin = silence) {
  let answer;
  const isAsked = new Promise((resolve) => {
    answer = (response) => resolve(begin(response));
  });
  return { answer, isAsked };
}

test('a fetch that hangs ends by itself, before its answer or in the middle of it', async () => {
  const [player, month, game] = [hanging(), hanging((response) => response.write('{')), hanging()];
  const page = await online({
    ...ARCHIVES,
    [LICHESS]: player.answer,
    [MARCH]: month.answer,
    'https://lichess.org/game/export/abcd1234': game.answer,
  });
  await page.clock.install();
  const openLink = async () => {
    await page.getByLabel('FEN or PGN').fill('lichess.org/abcd1234');
    await page.push('Open');
  };
  for (const [begin, { isAsked }, message] of [
    [() => page.fetch('ann'), player, 'failed: Lichess has sent nothing for 30 seconds'],
    [() => page.fetch('ann', 'Chess.com'), month, 'failed: Chess.com has sent nothing'],
    [openLink, game, 'This game cannot be fetched: Lichess has sent nothing'],
  ]) {
    await begin();
    await isAsked;
    // What arrives late begins the wait again.
    for (let minutes = 0; minutes < 20 && !(await page.getByText(message).count()); minutes++)
      await page.clock.fastForward(60_000);
    await page.says(message);
  }
});

test('Stop says that the fetch was stopped, and not that there are no games', async () => {
  const { answer, isAsked } = hanging();
  const page = await online({ [LICHESS]: answer });
  await page.fetch('ann');
  await isAsked;
  await page.push('Stop');
  assert.equal(await page.notice(), 'Fetching from Lichess was stopped.');
});

test('a month that answers 404 is not said to have no games', async () => {
  const page = await online({ ...ARCHIVES, [MARCH]: internalError });
  await page.fetch('ann', 'Chess.com');
  assert.match(
    await page.notice(),
    /failed: Chess.com did not send the games of 2024-03. Try again later.$/,
  );
});

test('a missing Lichess game is not blamed on the connection, and a lost connection is', async () => {
  const page = await online({
    'https://lichess.org/game/export/busy1234': 429,
    'https://lichess.org/api/game/busy1234': {},
  });
  await page.paste('https://lichess.org/abcd1234');
  assert.match(await page.notice(), /Lichess has no such game/);
  await page.paste('https://lichess.org/busy1234');
  assert.match(await page.notice(), /has the game, but did not send it/);
  await page.context().setOffline(true);
  await page.paste('https://lichess.org/abcd1234');
  assert.match(await page.notice(), /Check your connection/);
});

test("a profile's address is fetched from its own site", async () => {
  const page = await online({ ...ARCHIVES, [MARCH]: { games: [archivedGame(1)] } });
  await page.getByLabel('User name').fill('https://www.chess.com/member/Ann');
  assert.ok(await page.getByLabel('Chess.com').isChecked());
  await page.getByLabel('Lichess').check();
  await page.push('Fetch');
  assert.equal(await page.notice(), 'Added 1 game.');
});

test('a fetch by name says who the person is, unless it fails or is of somebody else', async () => {
  const page = await online({
    [LICHESS]: onlineGame(2) + onlineGame(1),
    'https://lichess.org/api/games/user/Bob': onlineGame(3, { White: 'Bob' }),
  });
  await page.fetch('Nobody');
  await page.says('no player named Nobody');
  await page.fetch('ann');
  await page.says('All 2 games of yours are reviewed');
  await page.getByLabel('This player is me').uncheck();
  await page.fetch('Bob');
  await page.listed(3);
  assert.deepEqual(await page.locator('.chip').allTextContents(), ['Ann']);
});
