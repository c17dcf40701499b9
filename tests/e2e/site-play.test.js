import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadRules } from 'crosier/rules';
import { drag, square } from '../support/browser.js';
import { PHONE, site, visit, visitor } from '../support/site.js';

const rules = await loadRules();
const marked = (page, mark) =>
  page
    .locator(`.squares .${mark}`)
    .evaluateAll((squares) => squares.map(({ value }) => value).sort());
const clock = (page, side) => page.getByLabel(`${side}'s clock`).textContent();

test('a person plays a game to its end by dragging, then reviews it and has a rematch', async () => {
  const page = await visit();
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  await page.start({ strength: 3000 });
  await page.getByLabel('Show what Crosier expects').check();
  let moves = [];
  while (!rules.status({ moves }).outcome) {
    // The king walks up the board, which does not take long.
    const advance = ({ san, uci }) =>
      (san[0] === 'K' ? 10 * (uci[3] - uci[1]) : 0) + (/^[ef]/.test(uci) ? 1 : 0);
    const legal = rules.legalMoves({ moves }).filter(({ uci }) => uci.length === 4);
    const [{ uci }] = legal.toSorted((a, b) => advance(b) - advance(a));
    await drag(page, uci.slice(0, 2), uci.slice(2));
    await page.plies(moves.length + 2);
    moves = await page.moves();
  }
  await page.says('Black wins by checkmate');
  assert.equal(await page.locator('.thought .score').textContent(), '−M1');
  assert.ok((await page.locator('.thought .line').textContent()).endsWith(moves.at(-1)));
  assert.equal((await marked(page, 'check')).length, 1);

  await page.push('Review');
  assert.ok(await page.button('Retry your mistakes').isEnabled());
  await page.show('Play');
  await page.push('Rematch');
  await page.plies(1);
  assert.equal(await page.locator('.squares button').first().getAttribute('value'), 'h1');
});

test('on a phone a tapped move starts a game, with dots, marks and the name of the opening', async () => {
  const page = await visit(site, await visitor(PHONE));
  await square(page, 'g1').tap();
  assert.deepEqual(await marked(page, 'target'), ['f3', 'h3']);
  await square(page, 'h3').tap();
  await page.says('Amar Opening');
  await page.plies(2);
  const reply = rules.play({ moves: ['Nh3'] }, (await page.moves())[1]).uci;
  assert.deepEqual(await marked(page, 'last'), reply.match(/../g).sort());
});

test('premoves are played one after each reply, unless they are cancelled', async () => {
  const page = await visit();
  // Full strength thinks for a second, and the page's timers cannot hurry it.
  await page.start({ strength: 3050 });
  const keyAndPremove = (text, squares) =>
    page.getByLabel('Type a move').evaluate(
      async (input, [text, squares]) => {
        input.value = text;
        input.form.requestSubmit();
        await new Promise(requestAnimationFrame);
        const board = document.querySelector('.board').shadowRoot;
        for (const name of squares) board.querySelector(`[value="${name}"]`).click();
      },
      [text, squares],
    );
  await keyAndPremove('a3', ['h2', 'h3', 'h1', 'h2']);
  await page.plies(6);
  const moves = await page.moves();
  assert.deepEqual([moves[2], moves[4]], ['h3', 'Rh2']);
  await keyAndPremove('Ra2', ['h2', 'h1', 'c5']);
  await page.plies(8);
  await page.says('Your move');
  assert.deepEqual(await marked(page, 'premove'), []);
});

test('from a given position: a faulty FEN is named, a pawn promotes, and captures are counted', async () => {
  const page = await visit();
  await page.start({ fen: '8/8/8/8/8/8/8/4K3 w' });
  await page.says(/Black has no king/);
  await page.start({ fen: '1r6/P7/8/8/8/8/7p/K5k1 w' });
  await drag(page, 'a7', 'b8');
  await page.getByRole('dialog').getByLabel('white knight').click();
  await page.locator('.player.white').getByLabel('black rook').waitFor();
  assert.equal((await page.moves())[0], 'axb8=N');
});

test('hint, takeback, draw offer, flip and resignation', async () => {
  const page = await visit();
  await page.start();
  await page.exchange('e4', 'nf3');
  await page.push('Take back');
  await page.plies(2);
  await page.push('Hint');
  await page.says('Press Hint again');
  assert.equal(await page.locator('.arrows polygon, .arrows circle').count(), 0);
  await page.push('Hint');
  const [, from] = (await page.getByText(/^Move your /).textContent()).match(/on (..)/);
  assert.equal(await page.locator('.arrows circle').count(), 1);
  await page.push('Hint');
  const hint = (await page.getByText(/^Play \S+\.$/).textContent()).slice(5, -1);
  assert.equal(rules.play({ moves: await page.moves() }, hint).from, from);
  assert.equal(await page.locator('.arrows polygon').count(), 1);
  await page.key('Ke3');
  await page.says('"Ke3" is not a legal move');
  await page.push('Flip the board');
  await page.locator('.squares button:first-child[value="h1"]').waitFor();
  await page.push('Resign');
  await page.push('Yes, resign');
  await page.says('Black wins by resignation');

  for (const [fen, answer] of [
    ['qq2k3/8/8/8/8/8/PPP5/1K6 w', 'Crosier declines the draw'],
    ['4k3/8/8/8/8/8/8/QK6 w', 'Draw by agreement'],
  ]) {
    await page.push('New game');
    await page.start({ fen });
    await page.push('Offer draw');
    await page.says(answer);
  }
});

test('a Chess960 game starts from a shuffled position, and says so in its PGN', async () => {
  const page = await visit();
  await page.unfold();
  await page.getByLabel('Chess960').check();
  await page.start({ side: 'Black' });
  await page.plies(1);
  await page.show('Games');
  assert.match(
    await page.download('Export all'),
    /\[FEN "[bknqr]{8}\/p{8}.*\[Variant "Chess960"\]/s,
  );
});

test('a clock counts the time in which no timer ran, and a flag falls', async () => {
  for (const [fen, ending] of [
    ['4k3/7p/8/8/8/8/P7/4K3 w', 'Black wins on time'],
    ['4k3/8/8/8/8/8/P7/4K3 w', 'Draw: a flag fell, but the other side cannot mate'],
  ]) {
    const page = await visit();
    await page.start({ clock: '10+0', fen });
    await page.exchange('a3');
    const skip = (ms) =>
      page.evaluate((skipped) => {
        const { now } = Date;
        Date.now = () => now() + skipped;
      }, ms);
    await skip(5 * 60_000);
    await page.says(/^4:\d\d$/);
    await skip(5 * 60_000);
    await page.says(ending);
    assert.deepEqual([await clock(page, 'white'), await clock(page, 'black')], ['0:00.0', '10:00']);
  }
});

test('moves sound until they are muted, and are announced', async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  const page = await visit(site, context);
  await page.start({ fen: 'k7/8/1K6/8/8/8/7r/7R w' });
  await page.exchange('Rxh2');
  const tones = await page.evaluate(() => window.tones);
  assert.ok(tones >= 2);
  assert.equal(await page.locator('.spoken').textContent(), 'black: king b8');
  await page.push('Mute');
  await page.key('Rh8');
  await page.says('White wins by checkmate');
  assert.equal(await page.locator('.spoken').textContent(), 'white: rook h8 checkmate');
  assert.equal(await page.evaluate(() => window.tones), tones);
});

test('the keyboard alone starts a game, and moves on the board', async () => {
  const page = await visit();
  await page.button('Start the game').press('Enter');
  await page.locator('.typed-move input:focus').waitFor();
  await square(page, 'a1').focus();
  for (const key of ['ArrowUp', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter'])
    await page.keyboard.press(key);
  await page.plies(2);
  assert.equal((await page.moves())[0], 'a4');
});

test('when the Worker dies, another takes up the game', async () => {
  const page = await visit();
  await page.start();
  await page.exchange('e4');
  const [worker] = page.workers();
  await worker.evaluate(() => void setTimeout(() => reportError(new Error('out of memory'))));
  await new Promise((resume) => worker.on('close', resume));
  await page.exchange('Nf3');
});

test('on a phone, a faulty FEN is named in sight, each time that Start is pressed', async () => {
  const page = await visit(site, await visitor(PHONE));
  await page.unfold();
  await page.getByLabel('Position').check();
  await page.getByLabel('FEN').fill('8/8/8/8/8/8/8/4K3 w');
  for (let press = 0; press < 2; press++) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.button('Start the game').tap();
    const { y, height } = await page.getByText('Black has no king').boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `it is at ${y}`);
  }
  assert.equal(await page.locator('.squares').getByLabel('pawn').count(), 0);
});

test('an earlier position says that it is one, and a press, a button or a hint leads back', async () => {
  const page = await visit();
  await page.start();
  await page.exchange('e4');
  for (const [goBack, status] of [
    [() => square(page, 'd2').click(), 'Your move'],
    [() => page.push('Back to the game'), 'Your move'],
    [() => page.push('Hint'), 'Your move'],
  ]) {
    await page.push('First move');
    await page.getByRole('status').getByText('Looking back').waitFor();
    await goBack();
    await page.getByRole('status').getByText(status).waitFor();
    assert.match(await square(page, 'e4').getAttribute('aria-label'), /white pawn/);
  }
  await page.locator('.note.hint').waitFor();
});

test('the setup shows the Chess960 position that the game will start from', async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    let seed = 0.1;
    Math.random = () => {
      seed = (seed + 0.137) % 1;
      return seed;
    };
  });
  const page = await visit(site, context);
  const firstRank = () =>
    page
      .locator('.squares [value$="1"]')
      .evaluateAll((squares) => squares.map(({ ariaLabel }) => ariaLabel).join());
  const standard = await firstRank();
  await page.unfold();
  await page.getByLabel('Chess960').check();
  const first = await firstRank();
  assert.notEqual(first, standard);
  await page.push('Shuffle again');
  const second = await firstRank();
  assert.notEqual(second, first);
  await drag(page, 'e2', 'e4');
  await page.plies(2);
  assert.equal(await firstRank(), second);
  await page.push('New game');
  assert.notEqual(await firstRank(), second);
});

test('a button that is pressed by key, and goes, passes the focus on', async () => {
  const page = await visit();
  const pressed = async (name) => {
    await page.button(name).press('Enter');
    await page.locator('main :focus').waitFor();
  };
  await pressed('Start the game');
  await pressed('New game');
  await page.locator(':focus', { hasText: 'Start the game' }).waitFor();
  await pressed('Start the game');
  await page.exchange('e4');
  for (const name of [
    'First move',
    'Back to the game',
    'Resign',
    'Play on',
    'Resign',
    'Yes, resign',
    'Rematch',
    'New game',
  ])
    await pressed(name);
});

test('a flip outlasts another view and a reload, in a game and in the editor', async () => {
  const page = await visit();
  const staysFlipped = async () => {
    await page.show('Games');
    await page.goBack();
    await page.reload();
    assert.equal(await page.locator('.squares button').first().getAttribute('value'), 'h1');
  };
  await page.show('Analyse');
  await page.push('Edit position');
  await page.push('Flip');
  await staysFlipped();
  await page.show('Play');
  await page.start();
  await page.push('Flip the board');
  await page.stored((games) => games.length > 0);
  await staysFlipped();
});

test('the editor opens with the side of the analysis at the bottom', async () => {
  const page = await visit(`${site}#analyse`);
  await page.push('Flip the board');
  await page.push('Edit position');
  await page.button('Flip').waitFor();
  assert.equal(await page.locator('.squares button').first().getAttribute('value'), 'h1');
});
