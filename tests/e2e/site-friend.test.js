import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drag } from '../support/browser.js';
import { visit } from '../support/site.js';

async function gameOfFriends(terms) {
  const page = await visit();
  await page.getByLabel('A friend').check();
  await page.start(terms);
  return page;
}

test('two friends play with clocks, across a reload, and then review the game', async () => {
  const page = await gameOfFriends({ clock: '30+0' });
  await drag(page, 'f2', 'f3');
  await page.says('Black to move');
  await drag(page, 'e7', 'e5');
  await page.locator('.player.white .clock.running').waitFor();
  await page.key('e4');
  await page.locator('.player.black .clock.running').waitFor();
  await page.push('Take back');
  await page.plies(2);
  await page.key('g4');
  await page.stored(([game]) => game?.content.moves[2]?.san === 'g4');
  await page.reload();
  await page.getByLabel('Turn the board after each move').check();
  await page.locator('.squares button:first-child[value="h1"]').waitFor();
  await page.key('Qh4');
  await page.says('Black wins by checkmate');
  await page.push('Review');
  await page.locator('.move.blunder').getByText('g4').waitFor();
  await page.says('Game with a friend');
});

test('either friend may resign, and a draw needs the other to accept', async () => {
  const page = await gameOfFriends();
  await page.key('e4');
  await page.push('Resign');
  await page.push('White resigns');
  await page.says('Black wins by resignation');
  await page.push('Rematch');
  await page.key('d4');
  await page.push('Offer draw');
  await page.push('Play on');
  assert.equal(await page.getByRole('status').textContent(), 'Black to move');
  await page.push('Offer draw');
  await page.push('Accept the draw');
  await page.says('Draw by agreement');
});

test('a move answers a draw offer, or the question who resigns', async () => {
  const page = await gameOfFriends();
  for (const [question, answer, move] of [
    ['Offer draw', 'Accept the draw', 'e4'],
    ['Resign', 'White resigns', 'e5'],
  ]) {
    await page.push(question);
    await page.button(answer).waitFor();
    await page.key(move);
    await page.locator('.move', { hasText: move }).waitFor();
    assert.equal(await page.button(answer).count(), 0);
  }
});
