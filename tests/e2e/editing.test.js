// `<crosier-game>` as an analysis board, a lesson and a review.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/access.js';
import { drag, draw, square } from '../support/browser.js';
import { readyPage } from '../support/tags.js';

const LESSON = `[White "Ann"] 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 {Is it a pin?}
  5. Nxe5 {[%ask] It is not.} (5. h3 {Too slow. [%cal Rg4f3]}) (5. Bxf7+ {[%ask] This too.})
  5... Bxd1 6. Bxf7+ {[%ask]} Ke7 7. Nd5# 1-0`;

async function gamePage(attributes, pgn = '') {
  const page = await readyPage(
    `<main><h1>Chess</h1><crosier-game ${attributes}>${pgn}</crosier-game></main>`,
  );
  await page.evaluate(() => {
    window.changes = [];
    addEventListener('change', ({ detail }) => changes.push(detail.pgn));
  });
  return Object.assign(page, {
    push: (name) => page.getByRole('button', { name, exact: true }).click(),
    movetext: () => page.evaluate(() => tag.pgn.split('\n\n')[1].replace(/\s+/g, ' ').trim()),
    listed: async () => (await page.locator('.move').allTextContents()).join(' '),
    says: (text) => page.getByRole('status').getByText(text).waitFor(),
  });
}

test('moves are added, annotated, promoted and deleted, and each edit fires change', async () => {
  const page = await gamePage('editable ply="1"', '[Result "1-0"] 1. e4 e5 1-0');
  await drag(page, 'e7', 'e5');
  await page.keyboard.press('ArrowLeft');
  await drag(page, 'c7', 'c5');
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>Sharp</b> }');
  await page.keyboard.press('Home');
  await page.getByText('Glyphs and questions').click();
  for (const name of ['Mistake', 'Good move', 'Unclear position', 'Ask for this move'])
    await page.push(name);
  await draw(page, 'g1', 'f3');
  await draw(page, 'd4', 'd4', 'Shift');
  const notes = '$1 $13 { [%ask] [%csl Rd4] [%cal Gg1f3] <b>Sharp</b> ❵ }';
  assert.equal(await page.movetext(), `1. e4 e5 (1... c5 ${notes}) 1-0`);
  await page.push('Promote this variation');
  assert.equal(await page.movetext(), `1. e4 c5 ${notes} (1... e5) *`);
  await page.push('Delete from here');
  assert.deepEqual(
    [await page.movetext(), await page.locator('.arrows > *').count()],
    ['1. e4 e5 1-0', 0],
  );
  await page.push('Undo deleting c5');
  assert.deepEqual(
    [await page.locator('.arrows > *').count(), await page.locator('b').count()],
    [2, 0],
  );
  const [count, isLatest] = await page.evaluate(() => [changes.length, changes.at(-1) === tag.pgn]);
  assert.deepEqual([count, isLatest, page.workers(), page.errors], [11, true, [], []]);
});

test('the keyboard moves a piece without stepping through the game', async () => {
  const page = await gamePage('editable', '1. d4 d5');
  await square(page, 'e2').focus();
  for (const key of ['ArrowRight', 'Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  assert.equal(await page.movetext(), '1. d4 (1. f3) 1... d5 *');
});

test('pgn opens a game, its echo keeps the place, and a text that is no game loses nothing', async () => {
  const page = await gamePage('editable', '1. d4');
  assert.equal(await page.evaluate(() => Object.assign(tag, { pgn: '1. c4 e5' }).pgn), '1. c4 e5');
  await page.push('Last move');
  await page.evaluate(() => Object.assign(tag, { pgn: tag.pgn }) && 0);
  await drag(page, 'b1', 'c3');
  await page.evaluate(() => Object.assign(tag, { pgn: '1. Ke5' }) && 0);
  assert.equal((await page.hears(3))[2], 'error bad-pgn');
  assert.deepEqual(
    [await page.movetext(), await page.evaluate(() => changes.length)],
    ['1. c4 e5 2. Nc3 *', 1],
  );
  await page.evaluate(() => Object.assign(tag, { pgn: '' }) && 0);
  await page.locator('.move').first().waitFor({ state: 'detached' });
  await assert.rejects(
    page.evaluate(() => Object.assign(tag, { pgn: 5 })),
    /should be a string/,
  );
});

test("the engine's lines follow the position, feed the bar, and play their move", async () => {
  const page = await gamePage(
    'editable lines="2" evaluation',
    '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"] *',
  );
  await page.getByRole('meter').getByText('+M1').waitFor();
  assert.equal(await page.locator('.line').count(), 2);
  await page.getByText('Glyphs and questions').click();
  await assertAccessible(page, { editing() {} });
  await page.locator('.line', { hasText: 'Ra8#' }).click();
  await page.getByText('White wins by checkmate').waitFor();
  assert.equal(await page.movetext(), '1. Ra8# 1-0');
  await page.evaluate(() => Object.assign(tag, { lines: 99, editable: false }) && 0);
  assert.equal((await page.hears(2))[1], 'error bad-option');
  assert.equal(await page.locator('.lines, .tools').count(), 0);
});

test('a lesson hides later moves, stops at a question, and answers each kind of try', async () => {
  const page = await gamePage('lesson', LESSON);
  assert.equal(await page.listed(), '');
  await page.push('Continue');
  assert.equal(await page.listed(), '1. e4');
  await page.keyboard.press('End');
  await page.says('Find the move for White.');
  assert.equal(await page.locator('.lesson-text').textContent(), 'Is it a pin?');
  await page.evaluate(() => tag.setAttribute('ply', 99));
  assert.doesNotMatch(await page.locator('.layout').textContent(), /Nxe5|h3|1-0|It is not/);
  await drag(page, 'h2', 'h3');
  await page.says('h3 is not the move. Too slow. Try again.');
  assert.equal(page.workers().length, 0);
  await assertAccessible(page, { lesson() {} });
  await page.push('Try again');
  await drag(page, 'f3', 'g5');
  await page.says(/Ng5 is not the move\. .*(Bxd1|Qxg5)/);
  await square(page, 'a4').click();
  await drag(page, 'f3', 'e5');
  await page.says('Nxe5 is right.');
  for (const name of ['Continue', 'Hint']) await page.push(name);
  await page.says('Move the bishop on c4.');
  for (const name of ['Hint', 'Continue', 'Last move']) await page.push(name);
  await page.says('That is the end.');
  assert.equal(await page.locator('.result').textContent(), '1-0');
  await page.push('Start again');
  assert.equal(await page.listed(), '');
  await page.push('Last move');
  await drag(page, 'c4', 'f7');
  await page.says('Bxf7+ is right.');
  const tries = await page.evaluate(() => heard.filter((each) => !each.startsWith('step')));
  assert.deepEqual(
    [tries, page.errors],
    [['wrong h3', 'wrong Ng5', 'solved Nxe5', 'solved Bxf7+'], []],
  );
});

test('a plain game hides only what lies behind a question, and its author sees all', async () => {
  const page = await gamePage('', LESSON);
  assert.match(await page.listed(), /^1\. e4 .* g6$/);
  await page.evaluate(() => tag.toggleAttribute('editable'));
  await page.getByText('Nd5#').waitFor();
});

test('a review marks and explains the errors, and leaves the PGN alone', async () => {
  const moves = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
  const page = await gamePage('review', moves);
  await page.says('White mated on move 4.');
  await page.getByRole('button', { name: 'Nf6??' }).click();
  await page.says('Nf6 allows mate in 1: Qxf7#.');
  assert.equal(await page.locator('.badges').textContent(), '??');
  assert.equal(await page.movetext(), moves);
  await assertAccessible(page, { review() {} });
});
