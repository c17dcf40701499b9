// Why a move is an error: the sentence, its line on the board, and a retry's refutations.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { square } from '../support/browser.js';
import { MISSED_MATE } from '../support/my-games.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

const SENTENCE = 'Nf6 allows mate in 1: Qxf7#.';
const why = (page) => page.getByRole('region', { name: 'Why' });
const standsOn = (page, name, piece) =>
  square(page, name)
    .and(page.getByLabel(new RegExp(piece)))
    .waitFor();

async function reviewed(pgn, screen) {
  const page = await visit(`${site}#analyse`, await visitor(screen));
  await page.getByRole('checkbox', { name: 'Engine' }).uncheck();
  await page.paste(pgn);
  await page.push('Review this game');
  await page.locator('.accuracy').first().waitFor();
  return page;
}

async function goToBlunder(page) {
  await page.goToError('Nf6??');
  await why(page).getByText(SENTENCE).waitFor();
}

test('the reason has an arrow, and its line is played without changing the game', async () => {
  const page = await reviewed(SCHOLARS_MATE);
  await goToBlunder(page);
  assert.equal(await page.locator('.arrows .drawn.red').count(), 1);
  const moves = await page.moves();
  await page.push('Show me');
  await standsOn(page, 'f7', 'white queen');
  assert.match(await page.locator('.moves [aria-current="true"]').textContent(), /Nf6/);
  await page.push('Back');
  await standsOn(page, 'f7', 'black pawn');
  assert.deepEqual(await page.moves(), moves);

  await page.push('Show me');
  await page.push('Previous move');
  await standsOn(page, 'g8', 'black knight');
  await page.push('Next error');
  await page.button('Show me').waitFor();
});

test("during Show me, the engine's lines, the bar and the FEN are those of the board", async () => {
  const page = await reviewed(SCHOLARS_MATE);
  await goToBlunder(page);
  await page.getByRole('checkbox', { name: 'Engine' }).check();
  await page.locator('.lines .line', { hasText: 'Qxf7#' }).waitFor();
  const before = await page.shared('FEN');
  await page.push('Show me');
  await standsOn(page, 'f7', 'white queen');
  assert.equal(
    await page.shared('FEN'),
    'r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4',
  );
  assert.equal(await page.locator('.effort').textContent(), 'White wins by checkmate');
  assert.equal(await page.locator('.lines .line').count(), 0);
  assert.equal(await page.locator('.eval-bar').getAttribute('aria-valuetext'), 'Mate');
  assert.ok(await page.button('Play from here').isDisabled());
  await page.push('Back');
  assert.equal(await page.shared('FEN'), before);
});

test("during Show me, an engine line is played from the board's position", async () => {
  const page = await reviewed(MISSED_MATE);
  await page.goToError('Kxd1');
  await page.getByRole('checkbox', { name: 'Engine' }).check();
  await page.push('Show me');
  await why(page).getByRole('button', { name: 'Ke7' }).click();
  await page.locator('.lines .line', { hasText: /M1.*7.\sNd5#/ }).click();
  await page.locator('.moves [aria-current="true"]', { hasText: 'Nd5#' }).waitFor();
  await standsOn(page, 'd5', 'white knight');
});

test("a Chess.com player's rating is told as Chess.com's", async () => {
  const page = await reviewed(`[Site "Chess.com"]\n[BlackElo "910"]\n${SCHOLARS_MATE}`);
  await goToBlunder(page);
  await why(page).getByText('players rated about 900 on Chess.com').waitFor();
});

test("an error says how many of the mover's rating find the best move", async () => {
  const page = await reviewed('[BlackElo "910"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#');
  await goToBlunder(page);
  await why(page)
    .getByText(/\d in \d+ players rated 900 finds? \w+\./)
    .waitFor();
});

test('on a phone, the reason and the whole board are in sight together', async () => {
  const page = await reviewed(SCHOLARS_MATE, PHONE);
  await goToBlunder(page);
  await page.waitForFunction(() => document.querySelector('.board').getBoundingClientRect().y > -1);
  const { y, height } = await why(page).boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, `it ends at ${y + height}`);
});

test('a reason outlasts a reload, a link, and an export that is opened again', async () => {
  const page = await reviewed(SCHOLARS_MATE);
  await goToBlunder(page);
  await page.stored((games) => games.some(({ content }) => content.review));
  await page.reload();
  await why(page).getByText(SENTENCE).waitFor();
  const linked = await visit(await page.sharedWithReview());
  await linked.push('Show me');
  await standsOn(linked, 'f7', 'white queen');

  const other = await visit();
  await other.paste(await page.download('Export PGN'));
  await other.locator('.move', { hasText: 'Nf6??' }).click();
  await other.says(SENTENCE);
});

test('marks show while the review runs, and go when it is cancelled', async () => {
  const page = await visit(`${site}#analyse`);
  await page.paste(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(200)} e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#`);
  await page.push('Review this game');
  const marks = page.locator('.moves .move', { hasText: 'Nf6??' });
  await marks.last().click();
  await why(page).getByText(SENTENCE).waitFor();
  await page.push('Cancel');
  await page.button('Review this game').waitFor();
  assert.deepEqual([await marks.count(), await why(page).count()], [0, 0]);
});

test('a wrong try is refuted on the board, which then takes another', async () => {
  const page = await reviewed(SCHOLARS_MATE);
  await page.push("Retry Black's mistakes");
  await page.key('a6');
  await page.says('a6 allows mate in 1: Qxf7#.');
  await standsOn(page, 'f7', 'white queen');
  await standsOn(page, 'a7', 'black pawn');
  await page.push('Show me why');
  await standsOn(page, 'a6', 'black pawn');
  await page.key('g6');
  await page.says(/^Yes!/);
  await page.locator('.told', { hasText: SENTENCE }).waitFor();
  await standsOn(page, 'g6', 'black pawn');
});
