import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadRules } from 'crosier/rules';
import { drag, ISOLATED, serve, square } from '../support/browser.js';
import { path, readCase } from '../support/programs.js';
import { SCHOLARS_MATE, site, visit } from '../support/site.js';

const analysis = `${site}#analyse`;
const current = (page, san) =>
  page.locator('.move[aria-current="true"]', { hasText: san }).waitFor();
const movetext = (pgn) => pgn.trim().split('\n\n').at(-1).replaceAll('\n', ' ');
const choose = (page, name, content) =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

test('live lines come with arrows and a bar, on threads where the page is isolated', async () => {
  const page = await visit(`${await serve(path('www/dist'), { headers: ISOLATED })}#analyse`);
  await page.paste('6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 30');
  await page.getByLabel('Lines').selectOption('5');
  await page.locator('.lines .line').nth(4).waitFor();
  await page.locator('.eval-bar[aria-valuetext="+M1"]').waitFor();
  assert.equal(await page.locator('.arrows polygon').count(), 5);
  const threads = Math.min(16, await page.evaluate(() => navigator.hardwareConcurrency));
  await page.says(new RegExp(`^depth \\d+ · [\\d.]+ Mn/s · ${threads} thread`));
  await page.getByRole('button', { name: '30. Ra8#' }).click();
  await page.says('White wins by checkmate');
});

test('variations are added, commented, promoted and deleted, and keys and the wheel step', async () => {
  const page = await visit(analysis);
  await page.key('e4', 'e5', 'Nf3');
  await square(page, 'h5').click();
  await page.keyboard.press('ArrowLeft');
  await current(page, 'e5');
  await page.mouse.wheel(0, -100);
  await current(page, 'e4');
  await drag(page, 'c7', 'c5');
  await page.getByLabel('Comment').fill('Sharper');
  await page.says('Sicilian Defense');
  await page.shared('FEN');
  assert.equal(
    movetext(await page.download('Export PGN')),
    '1. e4 e5 (1... c5 { Sharper }) 2. Nf3 *',
  );
  await page.push('Promote this variation');
  assert.equal(
    movetext(await page.download('Export PGN')),
    '1. e4 c5 { Sharper } (1... e5 2. Nf3) *',
  );
  page.once('dialog', (question) => question.accept());
  await page.push('Delete from here');
  assert.equal(movetext(await page.download('Export PGN')), '1. e4 e5 2. Nf3 *');
});

test('holding a key down never shows a line for another position', async () => {
  const page = await visit(analysis);
  await page.paste('Nf3 Nf6 Ng1 Ng8 a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6');
  await page.plies(20);
  await page.locator('.lines .line').first().waitFor();
  const seen = await page.evaluate(async () => {
    const pairs = [];
    new MutationObserver(() => {
      const ply =
        [...document.querySelectorAll('.move')].findIndex((move) => move.ariaCurrent === 'true') +
        1;
      for (const line of document.querySelectorAll('.lines .line span'))
        pairs.push([ply, line.textContent]);
    }).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    for (let press = 0; press < 200 || pairs.length < 100; press++) {
      const key = press % 40 < 20 ? 'ArrowRight' : 'ArrowLeft';
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await new Promise((resume) => setTimeout(resume, press % 30));
    }
    return pairs;
  });
  const [rules, played] = [
    await loadRules(),
    (await page.moves()).map((text) => text.replace(/^\d+\./, '')),
  ];
  for (const [ply, line] of seen) {
    const sans = line.replace(/\d+[.…]\s/g, '').split(' ');
    assert.doesNotThrow(() => rules.status({ moves: [...played.slice(0, ply), ...sans] }), line);
  }
});

test('the engine rests while the tab is hidden', async () => {
  const page = await visit(analysis);
  await page.locator('.lines .line').first().waitFor();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.sentWhileHidden = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      if (document.hidden) sentWhileHidden.push(...Object.keys(message.call));
      postMessage.call(this, message, ...rest);
    };
  });
  await page.setHidden(true);
  await page.waitForFunction(() => sentWhileHidden.includes('stop'));
  await page.key('e4');
  await page.stored((games) => games.length === 1);
  assert.ok(await page.evaluate(() => !sentWhileHidden.includes('search')));
  assert.equal(await page.locator('.lines .line').count(), 0);
  await page.setHidden(false);
  await page.locator('.lines .line').first().waitFor();
});

test('the editor names what is impossible, and hands a position on', async () => {
  const page = await visit(analysis);
  await page.push('Edit position');
  await page.push('Clear');
  await page.says('has no king');
  assert.ok(await page.button('Analyse').isDisabled());
  for (const [piece, ...squares] of [
    ['white king', 'e1'],
    ['black king', 'e8'],
    ['white rook', 'h1', 'a1', 'b1'],
    ['Erase', 'b1'],
  ]) {
    await page.push(piece);
    for (const name of squares) await square(page, name).click();
  }
  await page.push('Move pieces');
  await drag(page, 'a1', 'a5');
  await page.getByLabel('White O-O', { exact: true }).check();
  await page.getByLabel('Black', { exact: true }).check();
  await page.push('Analyse');
  assert.equal(await page.shared('FEN'), '4k3/8/8/R7/8/8/8/4K2R b K - 0 1');
  await page.push('Play from here');
  await page.start();
  await page.plies(1);
});

test('a review marks the blunder, draws a graph, exports scores, and is retried', async () => {
  const page = await visit();
  await page.paste(SCHOLARS_MATE);
  await page.push('Review this game');
  await page.goToError(/3… Nf6\?\? Blunder.*Better: 3…\s(g6|Qe7|Qf6)/);
  await current(page, 'Nf6??');
  await page.locator('.accuracy').first().waitFor();
  const [white, black] = (await page.locator('.accuracy').allTextContents()).map(parseFloat);
  assert.ok(white > black + 20, `${white} and ${black}`);
  await page.locator('.graph .u-over').click({ position: { x: 40, y: 50 } });
  await current(page, 'e4');
  await page.shared('FEN');
  assert.match(
    movetext(await page.download('Export PGN')),
    /Nf6 \$4 \{ \[%eval #1\] Crosier: blunder\. Nf6 allows mate in 1: Qxf7#\. \} \( ?3\.\.\. /,
  );

  const isDefence = /g6/.test(await page.locator('.errors li').last().textContent());
  await page.push("Retry Black's mistakes");
  await page.says('3… Nf6 was a blunder');
  await page.key('a6');
  await page.says('a6 is not it');
  // Another defence than the engine's own is as good.
  await page.key(isDefence ? 'Qe7' : 'g6');
  await page.says('is about as good as');
  await page.push('Next');
  await page.says('You solved 1 of 1');
});

test('a review can be cancelled', async () => {
  const page = await visit();
  await page.paste('Nf3 Nf6 Ng1 Ng8 '.repeat(100));
  await page.push('Review this game');
  await page.push('Cancel');
  await page.button('Review this game').waitFor();
  await page.locator('.lines .line').first().waitFor();
});

test('a file of games is listed and searched, and a faulty game spoils no other', async () => {
  const page = await visit(`${site}#games`);
  const latin1 = readFileSync(path('tests/fixtures/pgn/encoding.latin1.pgn'));
  const faulty = '\n\n[White "Faulty"]\n\n1. e4 e5\n2. Ke3 *\n\n';
  await choose(page, 'club.pgn', Buffer.concat([Buffer.from(`${SCHOLARS_MATE}${faulty}`), latin1]));
  await page.says('3 games');
  await page.says(/Unreadable: line 9: 2\. "Ke3" is not a legal move/);
  await page.getByLabel('Search').fill('bob ANN');
  await page.says('1 of 3 games');
  await page.getByRole('button', { name: 'Ann – Bob' }).click();
  await page.plies(7);
});

test('a dropped file opens, and bad input changes nothing', async () => {
  const page = await visit();
  await page.evaluate((pgn) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([pgn], 'game.pgn'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, SCHOLARS_MATE);
  await page.plies(7);
  await page.paste('8/8/8/8/8/8/8/4K3 w');
  await page.says(/The pasted text cannot be opened: .*Black has no king/);
  assert.equal((await page.moves()).length, 7);
});

test('links carry a position and a game, those of version 1 open, and a damaged one says so', async () => {
  const page = await visit();
  await page.paste(SCHOLARS_MATE);
  await page.push('Last move');
  const [fen, position, game] = [
    await page.shared('FEN'),
    await page.shared('Position link'),
    await page.shared('Game link'),
  ];
  const moves = await page.moves();
  const follow = async (link) => {
    await page.goto(`${site}blank`);
    await page.goto(link);
    return page.shared('FEN');
  };
  assert.equal(await follow(position), fen);
  await follow(game);
  assert.deepEqual(await page.moves(), moves);
  await page.paste(position);
  await page.plies(0);
  for (const { link, exported } of readCase('site/links-1.json')) {
    await follow(site + link);
    // The first release wrote the tags in another order.
    const linesOf = (pgn) => pgn.split('\n').sort();
    assert.deepEqual(linesOf(await page.download('Export PGN')), linesOf(exported));
  }
  for (const damaged of [game.slice(0, -9), position.slice(0, -9), game.replace('v=2', 'v=9')]) {
    await page.goto(damaged);
    await page.says(/This link cannot be opened: it is damaged/);
    await page.push('Dismiss');
  }
});

test('markup in a tag, a comment, a file name or a link stays text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const game = `[White "${markup}"]\n\n1. e4 {${markup}} *\n\n`;
  const page = await visit(`${site}#games`);
  await choose(page, `${markup}.pgn`, game.repeat(2));
  await page.says(`${markup}.pgn`);
  await page.getByRole('button', { name: markup }).first().click();
  assert.equal(await page.locator('.comment').textContent(), markup);
  await page.goto(`${site}#v=1&fen=8/8/8/8/8/8/k7/7K_<b>w</b>_-_-_0_1`);
  await page.says('<b>w</b>');
  assert.equal(await page.locator('main img, main b').count(), 0);
});

test('the page for developers has a live board, snippets and a console', async () => {
  const page = await visit(`${site}#developers`);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const board = page.locator('crosier-board');
  await board.locator('.squares .movable').first().waitFor();
  for (const name of ['e2', 'e4']) await square(board, name).click();
  await board.locator('.squares .last[value$="7"], .squares .last[value$="8"]').waitFor();
  await page.push('Copy the board example');
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /<crosier-board /);
  await page.push('uci');
  await page.says('uciok');
  for (const command of ['fen 6k1/5ppp/8/8/8/8/8/R5K1 w', 'get move']) {
    await page.getByLabel('Command').fill(command);
    await page.keyboard.press('Enter');
  }
  await page.says(/get move\sa1a8/);
});
