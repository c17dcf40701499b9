// Keys, gestures and small screens, while playing and setting up a position.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drag, square } from '../support/browser.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

const speaks = (page, text) => page.locator('.spoken', { hasText: text }).waitFor();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function setUp(page, fen) {
  await page.paste(fen);
  await page.getByRole('checkbox', { name: 'Engine' }).uncheck();
  await page.plies(0);
}

test('the promotion picker takes Tab, the arrows, Enter, Space and Escape', async () => {
  const page = await visit();
  await setUp(page, '8/P7/8/8/8/8/7p/K5k1 w');
  const byKeys = async () => {
    await square(page, 'a7').press('Enter');
    await press(page, 'ArrowUp', 'Enter');
  };
  const byClicks = async () => {
    for (const name of ['a7', 'a8']) await square(page, name).click();
  };
  await byKeys();
  await press(page, 'Escape');
  for (const [open, keys, san] of [
    [byKeys, ['Enter'], 'a8=Q'],
    [byKeys, ['Tab', 'Space'], 'a8=R'],
    [() => drag(page, 'a7', 'a8'), ['Shift+Tab', 'Enter'], 'a8=N'],
    [byClicks, ['ArrowRight', 'ArrowRight', 'Enter'], 'a8=B'],
  ]) {
    await open();
    await press(page, ...keys);
    await page.locator('.move[aria-current="true"]', { hasText: san }).waitFor();
    await page.push('First move');
  }
});

test('a king castles to its square or onto its rook, unless that is an ordinary move', async () => {
  const page = await visit();
  for (const [fen, gestures] of Object.entries({
    'r3k2r/p7/8/8/8/8/8/R3K2R w KQkq': { e1g1: 'O-O', e1h1: 'O-O', e1a1: 'O-O-O' },
    '1r2k1r1/p7/8/8/8/8/8/4K3 b gb': { e8c8: 'O-O-O', e8b8: 'O-O-O', e8g8: 'O-O' },
    '1k6/p7/8/8/8/8/8/5K1R w H': { f1g1: 'Kg1', f1h1: 'O-O' },
  })) {
    await setUp(page, fen);
    for (const [uci, san] of Object.entries(gestures)) {
      await drag(page, uci.slice(0, 2), uci.slice(2));
      await page
        .locator('.move[aria-current="true"]', { hasText: RegExp(`[.…] ${san}$`) })
        .waitFor();
      await page.push('First move');
    }
  }
});

test('the reply before a premove is announced, and so are a take-back and a hint', async () => {
  const page = await visit();
  await page.start({ fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K2R w Kkq' });
  await page.getByLabel('Type a move').evaluate(async (input) => {
    const spoken = document.querySelector('.spoken');
    window.heard = [];
    new MutationObserver(() => heard.push(spoken.textContent)).observe(spoken, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    input.value = 'a3';
    input.form.requestSubmit();
    // Before any answer of the engine's can arrive. The king onto its rook castles as a premove too.
    for (let tick = 0; tick < 10; tick++) await null;
    const board = document.querySelector('.board').shadowRoot;
    for (const name of ['e1', 'h1']) board.querySelector(`[value="${name}"]`).click();
  });
  await page.plies(4);
  assert.match(await page.evaluate(() => heard[1]), /^black: .*, white: castles short$/);
  await page.push('Take back');
  await speaks(page, /^taken back: white: castles short, black: /);
  await page.push('Offer draw');
  await page.says('Crosier declines the draw');
  await page.push('Hint');
  await page.locator('[aria-live] .note.hint').waitFor();
});

test('the second click of a double click presses nothing that has appeared beneath it', async () => {
  const page = await visit();
  await page.button('Start the game').waitFor();
  await page.evaluate(() => {
    window.pressed = [];
    const note = ({ target }) => pressed.push((target.closest('button') ?? target).textContent);
    document.addEventListener('click', note, true);
  });
  const buttons = ['Start the game', 'Resign', 'Yes, resign', 'New game'];
  for (const name of buttons) await page.button(name).dblclick({ delay: 50 });
  await page.button('Start the game').waitFor();
  assert.deepEqual(await page.evaluate(() => pressed), buttons);
});

test('suspended sound is resumed by the next tap', async () => {
  const context = await visitor(PHONE);
  await context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const page = await visit(site, context);
  await page.start();
  await page.exchange('e4');
  await page.evaluate(() => audio.suspend());
  await square(page, 'd2').tap();
  await page.waitForFunction(() => audio.state === 'running');
});

test('on a phone on its side, the board and the clocks are all in sight', async () => {
  const viewport = { width: 740, height: 360 };
  const page = await visit(site, await visitor({ ...PHONE, viewport }));
  const sees = async (selector, least = 0) => {
    for (const element of await page.locator(selector).all()) {
      const { x, y, width, height } = await element.boundingBox();
      const fits = x >= 0 && y >= 0 && x + width <= 740 && y + height <= 360;
      assert.ok(fits && height >= least, `${selector} is ${height} high, at ${y}`);
    }
  };
  await sees('div.board', 300);
  await page.start({ clock: '30+0' });
  await page.says('Your move');
  await sees('div.board', 300);
  await sees('.clock, .status');
  await page.paste(SCHOLARS_MATE);
  await page.plies(7);
  await sees('div.board, .eval-bar', 300);
  await sees('.stepper');
  await page.push('Edit position');
  await page.says('To move');
  await page.waitForFunction(
    () => document.querySelector('.board').getBoundingClientRect().top >= 0,
  );
  await sees('div.board', 300);
});

test('the editor hands on no other position than the one typed, and starts no finished game', async () => {
  const page = await visit(`${site}#editor`);
  await page.getByLabel('FEN').fill('8/8/8/8/8/8/8/4K3 w');
  await page.getByLabel('FEN').blur();
  await page.says('Black has no king');
  assert.ok(await page.button('Analyse').isDisabled());

  const mate = 'R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1';
  await page.getByLabel('FEN').fill(mate);
  await page.says('White wins by checkmate');
  assert.ok(await page.button('Play from here').isDisabled());
  await page.push('Analyse');
  assert.equal(await page.shared('FEN'), mate);
  assert.ok(await page.button('Play from here').isDisabled());
  await page.show('Play');
  await page.start({ fen: mate });
  await page.says('This game is already over');
});

test('the editor offers the en passant and castling that the pieces allow, and keeps them', async () => {
  const page = await visit(`${site}#editor`);
  const [fen, enPassant] = [page.getByLabel('FEN'), page.getByLabel('En passant')];
  await fen.fill('4k2r/8/8/2pPp3/8/8/8/R3K3 w Qk c6 0 30');
  assert.deepEqual(await enPassant.locator('option').allTextContents(), ['None', 'c6', 'e6']);
  const [short, long] = ['White O-O', 'White O-O-O'].map((name) =>
    page.getByLabel(name, { exact: true }),
  );
  assert.deepEqual([await short.isDisabled(), await long.isChecked()], [true, true]);
  await drag(page, 'a1', 'h1');
  assert.equal(await fen.inputValue(), '4k2r/8/8/2pPp3/8/8/8/4K2R w k c6 0 30');
  assert.deepEqual([await long.isDisabled(), await long.isChecked()], [true, false]);
  await enPassant.selectOption('e6');
  await short.check();
  assert.equal(await fen.inputValue(), '4k2r/8/8/2pPp3/8/8/8/4K2R w Kk e6 0 30');
});

test("another site's link is named, with what to do instead", async () => {
  const page = await visit();
  for (const [link, advice] of [
    ['https://lichess.org/study/abcd1234/wxyz5678', /a Lichess study\. Download or copy its PGN/],
    ['https://www.chess.com/game/live/123456789', /a Chess\.com game.* Copy its PGN/],
    ['lichess.org/training', /a Lichess puzzle/],
    [
      'Check out this #chess game: Ann vs Bob - https://www.chess.com/live/game/1',
      /a Chess\.com game/,
    ],
    ['https://lichess.org/broadcast/open/round-1/abcd1234', /a Lichess broadcast/],
    ['chess.com/analysis/game/live/1?tab=review', /a Chess\.com game/],
    ['<https://www.chess.com/member/Ann>', /the profile of Ann on Chess\.com.* under Games/],
    ['https://lichess.org/analysis', /neither a Lichess game nor.* Copy the PGN or the FEN/],
    ['https://example.com/a/b/c/d', /neither a Lichess game nor/],
  ]) {
    await page.paste(link);
    assert.match(await page.getByRole('alert').textContent(), advice);
  }
});

test("the position in an analysis board's link opens", async () => {
  const fen = '4k3/8/8/8/8/8/4P3/4K3 b - - 3 9';
  for (const link of [
    `https://lichess.org/analysis/standard/${fen.replaceAll(' ', '_')}?color=white`,
    `https://www.chess.com/analysis?${new URLSearchParams({ fen, flip: false })}`,
  ]) {
    const page = await visit();
    await page.paste(link);
    assert.equal(await page.shared('FEN'), fen);
  }
});

test('on a phone, Analyse has a field to paste into, for one game after another', async () => {
  const page = await visit(`${site}#analyse`, await visitor(PHONE));
  await page.button('Paste one').tap();
  await page.keyboard.insertText(SCHOLARS_MATE);
  await page.button('Open').tap();
  await page.plies(7);
  await page.getByLabel('Game or position to open').fill('1. d4 d5');
  await page.button('Open').tap();
  await page.plies(2);
});
