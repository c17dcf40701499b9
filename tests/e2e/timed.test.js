// `<crosier-board>` with a clock and premoves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drag, square } from '../support/browser.js';
import { readyPage } from '../support/tags.js';

const timers = (page) => page.getByRole('timer').allTextContents();

test('the clocks start after a move each, add the increment, and end the game', async () => {
  const page = await readyPage('<crosier-board clock="1+2" opponent="person"></crosier-board>', {
    prepare: (fresh) => fresh.clock.install({ time: 0 }),
  });
  await page.clock.pauseAt(3_600_000);
  const play = (move) => page.evaluate((san) => tag.play(san), move);
  for (const move of ['e4', 'e5', 'Nf3']) {
    await page.clock.runFor(10_000);
    await play(move);
  }
  assert.deepEqual(await timers(page), ['1:00', '0:52']);
  await page.clock.runFor(60_000);
  assert.equal((await page.hears(4))[3], 'gameover time');
  assert.equal(await page.getByRole('status').textContent(), 'White wins on time');
  const pgn = await page.evaluate(() => tag.pgn);
  assert.match(
    pgn,
    /Termination "time forfeit".*TimeControl "60\+2".*Nf3\s+{\s+\[%clk 0:00:52\]\s+}\s+1-0/s,
  );
  await page.getByRole('button', { name: 'New game' }).click();
  assert.deepEqual(await timers(page), ['1:00', '1:00']);
});

test('a faulty clock is refused, and leaves the game as it was', async () => {
  const page = await readyPage('<crosier-board clock="0.5" opponent="person"></crosier-board>');
  for (const clock of ['blitz', '0+1', '3+', '601'])
    await page.evaluate((text) => tag.setAttribute('clock', text), clock);
  assert.deepEqual(await page.hears(4), Array(4).fill('error bad-option'));
  assert.deepEqual(await timers(page), ['0:30', '0:30']);
});

test('premoves wait for their turn, and are dropped by a press, a veto or the rules', async () => {
  const page = await readyPage('<crosier-board opponent="none" premoves></crosier-board>');
  const answer = (move) => page.evaluate((san) => tag.play(san) ?? tag.moves.join(' '), move);
  await page.evaluate(() => {
    addEventListener(
      'beforemove',
      (event) => event.detail.piece === 'queen' && event.preventDefault(),
    );
  });
  for (const [from, to] of [
    ['e2', 'e4'],
    ['g1', 'f3'],
    ['f3', 'g5'],
    ['e4', 'd5'],
  ])
    await drag(page, from, to);
  assert.equal(await page.locator('.premove').count(), 5);
  assert.equal(await answer('e5'), 'e2e4 e7e5 g1f3');
  assert.match(await answer('a6'), /a7a6 f3g5$/);
  assert.match(await answer('a5'), /a6a5$/);
  await drag(page, 'a2', 'a3');
  await drag(page, 'd1', 'h5');
  assert.match(await answer('a4'), /a5a4$/);
  await drag(page, 'h2', 'h3');
  await drag(page, 'b2', 'b3');
  await square(page, 'c5').click();
  assert.match(await answer('h6'), /h7h6$/);
  assert.deepEqual([await page.locator('.premove').count(), page.errors], [0, []]);
});

test("a review takes the board's place with its looks, until the next game", async () => {
  const page = await readyPage(
    '<crosier-board opponent="person" side="black" figurines></crosier-board>',
  );
  await page.evaluate(() => ['f3', 'e5', 'g4', 'Qh4#'].forEach(tag.play, tag));
  await page.getByRole('button', { name: 'Review' }).click();
  await page.getByText('Black mated on move 2.').waitFor();
  await page.keyboard.press('End');
  assert.equal(await page.locator('[aria-current]').textContent(), '♕h4#');
  assert.equal(
    await page.locator('crosier-game .squares button').first().getAttribute('value'),
    'h1',
  );
  await page.getByRole('button', { name: 'New game' }).click();
  await drag(page, 'e2', 'e4');
  assert.deepEqual([await page.locator('crosier-game').count(), page.errors], [0, []]);
});
