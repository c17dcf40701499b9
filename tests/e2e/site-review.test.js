// Reviews, notes and links, as the page shows them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withVariations } from '../support/games.js';
import { annsGames, importAsAnn, QUIET } from '../support/my-games.js';
import { readCase } from '../support/programs.js';
import { SCHOLARS_MATE, site, visit } from '../support/site.js';

const move = (page, text) => page.locator('.moves .move', { hasText: text }).first();
const corner = (page) => page.locator('.squares button').first().getAttribute('value');

/** With the live engine off, so that only the review works. */
async function analyse(pgn) {
  const page = await visit(`${site}#analyse`);
  await page.getByRole('checkbox', { name: 'Engine' }).uncheck();
  await page.paste(pgn);
  await page.locator('.moves .move').first().waitFor();
  return page;
}

/** Marks show as they come, so only the summary tells that all have. */
async function review(page) {
  await page.push('Review this game');
  await page.locator('.summary').first().waitFor();
}

async function movetext(page) {
  await page.shared('FEN');
  return (await page.download('Export PGN')).trim().split('\n\n').at(-1).replaceAll('\n', ' ');
}

test('a review outlasts a promotion and a deletion, and the deletion is undone', async () => {
  const page = await analyse(SCHOLARS_MATE);
  await review(page);
  await move(page, 'Nf6??').click();
  const moves = await page.moves();
  page.once('dialog', (question) => question.accept());
  await page.push('Delete from here');
  await page.locator('.summary.black', { hasText: '0 blunders' }).waitFor();
  assert.match((await page.locator('.tree > .move').allTextContents()).at(-1), /Qh5/);
  await page.push('Undo deleting Nf6');
  await page.says('Nf6?? Blunder');
  assert.deepEqual(await page.moves(), moves);

  await page.locator('.variation').last().locator('.move').first().click();
  await page.push('Promote this variation');
  await page.says('a line that is now a variation');
  await page.getByText('All errors').click();
  await page.says('Nf6?? Blunder');
  assert.match(await movetext(page), /\*$/);
  await page.push('Review the main line');
  await page.locator('.summary.black', { hasText: '0 blunders' }).waitFor();
  assert.equal(await move(page, 'Nf6??').count(), 0);
});

test('a double click on Delete takes one move, and one on Previous goes back two', async () => {
  const page = await analyse('1. e4 e5 2. Nf3 Nc6');
  await page.push('Last move');
  await page.button('Delete from here').dblclick();
  await page.button('Previous move').dblclick();
  assert.deepEqual(await page.moves(), ['1.e4', 'e5', '2.Nf3']);
  assert.equal(await page.locator('.move[aria-current="true"]').textContent(), '1. e4');
});

test('a link keeps the review, the side and the place, and those of version 2 open', async () => {
  const page = await analyse(SCHOLARS_MATE);
  await review(page);
  await move(page, 'Nf6??').click();
  await page.locator('.variation').last().locator('.move').first().click();
  await page.push('Flip the board');
  const seen = async (tab) => ({
    fen: await tab.shared('FEN'),
    corner: await corner(tab),
    review: await tab.locator('.sides, .errors li').allTextContents(),
    moves: await tab.moves(),
  });
  const [sent, game] = [await seen(page), await page.sharedWithReview()];
  assert.equal(sent.corner, 'h1');
  const other = await visit(`${game}).`);
  assert.deepEqual(await seen(other), sent);
  await other.paste(`(${await page.shared('Position link')}).`);
  await other.plies(0);
  assert.deepEqual(await seen(other), { ...sent, review: [], moves: [] });

  for (const { link, shown } of readCase('site/links-2.json')) {
    await other.goto(`${site}blank`);
    await other.goto(site + link);
    assert.deepEqual(await seen(other), shown);
  }
});

test('with the engine off, the bar of a mated position is full', async () => {
  const page = await analyse(SCHOLARS_MATE);
  await page.push('Last move');
  const bar = page.locator('.eval-bar[aria-valuetext="Mate"]');
  const height = () => bar.evaluate((box) => box.firstChild.clientHeight / box.clientHeight);
  await bar.evaluate((box) =>
    Promise.all(box.firstChild.getAnimations().map(({ finished }) => finished)),
  );
  assert.equal(await height(), 1);
});

test('in a retry, Next cannot be pressed while a move is checked', async () => {
  const page = await analyse(SCHOLARS_MATE);
  await review(page);
  const isDefence = /g6/.test(await page.locator('.errors li').last().textContent());
  await page.push("Retry Black's mistakes");
  await page.getByLabel('Type a move').evaluate(
    async (input, san) => {
      input.value = san;
      input.form.requestSubmit();
      // Before any answer of the engine's can arrive.
      for (let tick = 0; tick < 10; tick++) await null;
      [...document.querySelectorAll('button')].find((one) => one.textContent === 'Next').click();
    },
    isDefence ? 'Qe7' : 'g6',
  );
  await page.says(/is about as good as|You solved/);
  assert.match(await page.locator('.status').textContent(), /^Yes!/);
});

test('arrows and rings are drawn, other commands are kept but hidden, and NAGs are signs', async () => {
  const commands = '[%cal Gg1f3,Rd1h5] [%csl Yd5] [%emt 0:00:07] [%c_effect e4;square;e4]';
  const page = await analyse(`1. e4 $1 $146 $36 { Best ${commands} by test } e5 $200`);
  assert.deepEqual(await page.moves(), ['1.e4! N ↑', '1…e5 $200']);
  assert.deepEqual(await page.locator('.comment').allTextContents(), ['Best by test']);
  await move(page, 'e4').click();
  const drawn = await page.locator('.arrows .drawn').evaluateAll((all) =>
    all.map((one) => {
      const start = one.getAttribute('transform')?.match(/\((.*?)\)/)[1];
      const place = start ?? `${one.getAttribute('cx')} ${one.getAttribute('cy')}`;
      return `${one.tagName} ${one.classList[1]} ${place}`;
    }),
  );
  assert.deepEqual(drawn, [
    'polygon green 6.5 7.5',
    'polygon red 3.5 7.5',
    'circle yellow 3.5 3.5',
  ]);
  assert.equal(await page.getByLabel('Comment').inputValue(), 'Best by test');
  await page.getByLabel('Comment').fill('Fine');
  assert.ok((await movetext(page)).includes(`{ ${commands} Fine }`));
});

test('the comment before a variation is edited, and stays with its move when that is promoted', async () => {
  const page = await analyse('1. e4 { Open } e5 ({ Also } 1... c5 { Sharp })');
  await move(page, 'c5').click();
  await page.getByLabel('Before this move').fill('Or');
  assert.match(await movetext(page), /e5 \( ?\{ Or \} 1\.\.\. c5 \{ Sharp \}/);
  await page.push('Promote this variation');
  assert.match(await movetext(page), /^1\. e4 \{ Open \} 1\.\.\. c5 \{ Or Sharp \}/);
  assert.equal(await page.locator('.tree').textContent(), '1. e4 Open 1… c5 Or Sharp 1… e5 ');
});

test('a key typed into a comment calls no more functions in a game of many variations', async () => {
  const calls = [];
  for (const variations of [10, 1000]) {
    const page = await analyse(withVariations(variations));
    await move(page, 'Nf3').click();
    await page.getByLabel('Comment').fill('A');
    const isSaved = (text) => (games) =>
      games.some(({ content }) => content.game.moves[0]?.comment === text);
    await page.stored(isSaved('A'));
    // Time stands still, so that what is done once a second is not counted.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Profiler.enable');
    await devtools.send('Profiler.startPreciseCoverage', { callCount: true });
    await page.keyboard.type(' fine move');
    await page.says('A fine move');
    const { result } = await devtools.send('Profiler.takePreciseCoverage');
    const own = result
      .filter(({ url }) => url.startsWith(site))
      .flatMap(({ functions }) => functions);
    calls.push(own.reduce((sum, { ranges }) => sum + ranges[0].count, 0));
    await page.setHidden(true);
    await page.stored(isSaved('A fine move'));
  }
  assert.ok(calls[0] > 0 && calls[1] < 2 * calls[0], `${calls}`);
});

test('a comment outlasts a reload that comes with its last key', async () => {
  const page = await analyse('1. e4');
  await page.getByLabel('Comment').evaluate((field) => {
    field.value = 'Last words';
    field.dispatchEvent(new InputEvent('input'));
  });
  await page.reload();
  await page.locator('.comment', { hasText: 'Last words' }).waitFor();
});

test("a review shows its scores beside the game's own, and exports those unless asked", async () => {
  const page = await analyse('1. e4 { [%eval 0.3, 20] } e5 2. Ba6 { [%eval -4.87,40] } Nxa6 *');
  await review(page);
  await page.stored(([game]) => game?.content.review);
  await page.reload();
  await move(page, 'Ba6').click();
  await page.says(/^Crosier's score: −\d+\.\d\d$/);
  await page.says("The game's (dashed): −4.87");
  const kept = await movetext(page);
  assert.match(kept, /e4 \{ \[%eval 0\.3, 20\] \} 1\.\.\. e5 \{ \[%eval -?\d\.\d\d\]/);
  assert.match(kept, /Ba6 \$4 \{ \[%eval -4\.87,40\] Crosier: blunder/);
  await page.getByLabel("Export Crosier's scores").check();
  assert.match(
    await movetext(page),
    /e4 \{ \[%eval -?\d\.\d\d\].* Ba6 \$4 \{ \[%eval -\d+\.\d\d\]/,
  );
});

test("a review in the background keeps the game's own scores", async () => {
  const page = await visit(`${site}#games`);
  await importAsAnn(page, annsGames(QUIET, '1. e4 e5 2. Ba6 { [%eval -4.87,40] } Nxa6'));
  const games = await page.stored(
    (all) => all.filter(({ content }) => content.review).length === 2,
  );
  const { content } = games.find(({ content }) => content.game.moves.length === 4);
  assert.match(content.game.moves[2].comment, /^\[%eval -4\.87,40\] Crosier: blunder/);
  assert.equal(content.review.moves[2].own.hasScore, true);
});
