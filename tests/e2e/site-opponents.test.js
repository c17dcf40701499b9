// Playing as a person meets it: the first minute, the coach, the end of a game and the rating.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draw, square } from '../support/browser.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
/** Black threatens Qxf2#, which 4. Nf3 allows. */
const UNDER_THREAT = 'rnb1k1nr/pppp1ppp/8/2b1p3/2B1P2q/2N5/PPPP1PPP/R1BQK1NR w KQkq - 4 4';

const card = (page) => page.getByRole('region', { name: 'The game has ended' });

async function resign(page) {
  await page.push('Resign');
  await page.push('Yes, resign');
  await card(page).waitFor();
}

async function assertInSight(page, locator) {
  const bar = await page.locator('.masthead').boundingBox();
  for (const each of await locator.all()) {
    const { y, height } = await each.boundingBox();
    assert.ok(y >= 0 && y + height <= bar.y + 0.5, `${await each.textContent()} is at ${y}`);
  }
  assert.equal(await page.evaluate(() => scrollY), 0);
}

test('on a small phone, three presses lead from an empty browser to the first move', async () => {
  const context = await visitor({ ...SMALL_PHONE, isAsked: true });
  const page = await visit(site, context);
  await assertInSight(page, page.locator('.board, .panel button'));
  await page.getByRole('button', { name: "I'm new to chess" }).tap();
  await square(page, 'e2').tap();
  await square(page, 'e4').tap();
  await page.plies(2);
  await assertInSight(page, page.locator('.player, .board, .sheet:visible, .tools'));
  assert.match(await page.locator('.player.black').textContent(), /Pip 400 Bot/);
  assert.ok(await page.getByLabel('Coach').isChecked());
  await page.button('Hint').tap();
  await page.says('Press Hint again');
  await assertInSight(page, page.locator('.board, .note, .tools'));
  await resign(page);
  await page.stored(([game]) => game.content.ending);

  const later = await visit(site, context);
  assert.ok(await later.getByRole('radio', { name: 'Pip' }).isChecked());
  await assertInSight(later, later.button('Start the game'));
});

test('the coach warns of a threat, stops a blunder before the reply, and gives it back', async () => {
  const page = await visit(site, await visitor({ isAsked: true }));
  await page.getByRole('button', { name: "I'm new to chess" }).click();
  await page.push('New game');
  await page.start({ fen: UNDER_THREAT, clock: '30+0' });
  await page.says(/^Black threatens mate with Qxf2#\. .* would miss it\.$/);
  await page.key('Nf3');
  await page.says('Nf3 allows mate in 1: Qxf2#.');
  assert.deepEqual(await page.moves(), ['Nf3']);
  await page.stored((games) => games.some(({ content }) => content.moves.length === 1));
  await page.reload();
  await page.push('Try another move');
  await page.plies(0);
  await page.key('Nf3');
  await page.push('Play on');
  await page.plies(2);
});

test("on a small phone, the coach's buttons are in sight under a long reason", async () => {
  const page = await visit(site, await visitor(SMALL_PHONE));
  await page.start({ fen: UNDER_THREAT, isCoached: true });
  await page.says('Your move');
  for (const name of ['d1', 'g4']) await square(page, name).tap();
  await page.button('Try another move').waitFor();
  await page.waitForFunction(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    return box('.note').bottom <= box('.masthead').top && box('.board').top >= 0;
  });
});

test('the right button draws an arrow, which the next move erases', async () => {
  const page = await visit();
  await page.start();
  await draw(page, 'g1', 'f3');
  await page.locator('.arrows polygon').waitFor({ state: 'attached' });
  await page.exchange('e4');
  assert.equal(await page.locator('.arrows polygon').count(), 0);
});

test('the coach lets a sound move pass', async () => {
  const page = await visit();
  await page.start({ fen: UNDER_THREAT, isCoached: true });
  await page.exchange('Qe2');
});

test('a win, a loss and a draw each look and sound different', async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    window.pitches = [];
    OscillatorNode.prototype.start = function () {
      pitches.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  const page = await visit(site, context);
  const [sounds, colours] = [new Set(), new Set()];
  for (const [end, heading] of [
    [() => page.key('Qc8'), 'You won!'],
    [() => page.key('Qc7'), "It's a draw"],
    [() => resign(page), 'Crosier won'],
  ]) {
    await page.start({ fen: 'k7/8/1K6/8/8/8/8/2Q5 w' });
    await end();
    await card(page).getByRole('heading', { name: heading }).waitFor();
    sounds.add(await page.evaluate(() => `${pitches.splice(0).slice(-3)}`));
    const banner = page.locator('.result-banner');
    colours.add(await banner.evaluate((box) => getComputedStyle(box).backgroundColor));
    await card(page).getByText('Not rated').waitFor();
    await page.push('New game');
  }
  assert.deepEqual([sounds.size, colours.size], [3, 3]);
});

test('the card names the best move and the turning point, and shows them on the board', async () => {
  const page = await visit();
  await page.start({ opponent: 'A friend' });
  await page.key('e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7');
  await page.button('Best move 4. Qxf7#').waitFor();
  await page.push('Turning point 3… Nf6');
  await page.locator('.move[aria-current]', { hasText: 'Nf6' }).waitFor();
  await page.push('Last move');
  assert.equal(await card(page).count(), 0);
  await page.push('Rematch');
  await page.plies(0);
});

test('a finished game moves the rating once, in every tab and in a backup, but not after help', async () => {
  const context = await visitor();
  const page = await visit(site, context);
  await page.start({ opponent: 'Clover' });
  await page.exchange('e4');
  await resign(page);
  // By Glickman's formulas, 1200 with a deviation of 500 falls to 965 for a loss to an equal.
  await card(page).getByText('965? −235').waitFor();
  await page.reload();
  await card(page).getByText('965? −235').waitFor();

  for (const help of ['Take back', 'Hint']) {
    await page.push('New game');
    await page.start();
    await page.exchange('e4', 'a3');
    await page.push(help);
    const helped = help === 'Hint' ? 2 : 1;
    await page.stored((games) => games.filter(({ content }) => !content.isRated).length === helped);
    await page.reload();
    await resign(page);
    await card(page).getByText('Not rated, after a hint or a take-back').waitFor();
  }
  await page.stored((games) => games.every(({ content }) => content.ending));
  const graph = (tab) => tab.getByRole('img', { name: 'From 1200 to 965 in 1 game' }).waitFor();
  await graph(await visit(site, context));
  await page.push('Play Mags next');
  await page.locator('.player.black', { hasText: 'Mags 1000' }).waitFor();

  await page.show('Games');
  const elsewhere = await visit(`${site}#games`);
  await elsewhere.choose(['backup.crosier', await page.backUp()]);
  await elsewhere.says('Restored');
  await elsewhere.show('Play');
  await graph(elsewhere);
});

test('any clock can be set, and one that is out of range is refused', async () => {
  const page = await visit();
  await page.unfold();
  await page.getByLabel('Clock').selectOption('Custom');
  await page.getByLabel('Minutes').fill('0');
  await page.locator('.options summary').click();
  await page.push('Start the game');
  await page.locator('input:invalid:focus').waitFor();
  await page.getByLabel('Minutes').fill('7.5');
  await page.getByLabel('Seconds added').fill('13');
  await page.push('Start the game');
  await page.says('7:30');
  await page.stored(([game]) => game?.content.timeControl.incrementMs === 13_000);
});

test('"Play from here" keeps the moves before it, which cannot be taken back', async () => {
  const page = await visit();
  await page.paste(SCHOLARS_MATE);
  await page.locator('.moves .move', { hasText: 'Nc6' }).click();
  await page.push('Play from here');
  await page.reload();
  await page.says('keeps the 2 moves');
  await page.start();
  assert.deepEqual(await page.moves(), ['e4', 'e5', 'Bc4', 'Nc6']);
  assert.ok(await page.button('Take back').isDisabled());
  await page.exchange('d3');
  await resign(page);
  await page.push('Rematch');
  await page.plies(5);
  assert.equal((await page.moves())[3], 'Nc6');
});
