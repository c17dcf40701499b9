import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertAccessible } from '../support/access.js';
import { examplesIn, execute, NATIVE, output, scratchFolder } from '../support/programs.js';
import { PHONE, site, visit, visitor } from '../support/site.js';

const FIRST_MOVE = 'export const chooseMove = (game) => game.legalMoves()[0];';

async function visitBots(context) {
  const page = await visit(`${site}#bots`, context);
  const editor = page.getByLabel("The bot's code");
  await editor.waitFor();
  return Object.assign(page, {
    editor,
    async write(code) {
      await editor.click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(code);
    },
    holds: (text) => editor.getByText(text).first().waitFor(),
    pick: (label) => page.getByRole('combobox', { name: /^Bot/ }).selectOption({ label }),
    own: () => page.locator('.bot-toolbar [label="Your bots"] option').allTextContents(),
    async watch(label = 'Level 400') {
      await page.getByRole('combobox', { name: 'against' }).selectOption({ label });
      await page.push('Watch');
    },
    async rate(length = '25 games') {
      await page.getByRole('combobox', { name: /^in/ }).selectOption(length);
      await page.push('Rate');
      await page.getByRole('heading', { name: /rating$/ }).waitFor({ timeout: 300_000 });
    },
  });
}

test('a changed example becomes a bot with a rating, and a lost game opens in a review', async () => {
  const page = await visitBots();
  await page.editor.getByText('const CENTRE_BONUS').click();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('.25');
  await page.holds('const CENTRE_BONUS = 0.25;');
  assert.deepEqual(await page.own(), ['My bot']);
  await page.rate();
  const rating = await page.locator('.bot-rating strong').textContent();
  assert.match(rating, /^(below )?\d+$/);
  await page.says(`Rated ${rating}`);
  const pgn = await page.download('Export the games');
  await page.says(`in ${pgn.match(/\[White "My bot"\]|\[Black "My bot"\]/g).length} games.`);

  await page.locator('.bot-games button').first().click();
  await page.locator('.accuracy').first().waitFor();
  await page.says('Level 1200');
  await page.goBack();
  await page.reload();
  await page.holds('const CENTRE_BONUS = 0.25;');
  assert.equal(await page.locator('.bot-rating strong').textContent(), rating);
  await page.write(FIRST_MOVE);
  await page.says('before your last changes');
  await page.pick('Starter');
  await page.holds('const CENTRE_BONUS = 0;');
});

test('nothing runs until a button is pressed, and the console shows what a bot hears and says', async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    new MutationObserver(() => {
      window.hadFrame ||= !!document.querySelector('iframe');
    }).observe(document, { childList: true, subtree: true });
  });
  const page = await visitBots(context);
  const code = `console.log('<b>hello</b>', { a: [1] });\nexport const chooseMove = () => 'e4';`;
  await page
    .getByLabel('Open')
    .setInputFiles({ name: 'guest.js', mimeType: '', buffer: Buffer.from(code) });
  await page.holds('hello');
  await page.pick('Random');
  await page.pick('guest');
  assert.equal(await page.evaluate(() => window.hadFrame), false);

  await page.watch();
  await page.locator('[data-kind=fault]').waitFor();
  const lines = await page.locator('[role=log] p').allTextContents();
  assert.deepEqual(lines.slice(0, 5), [
    '<b>hello</b> {"a":[1]}',
    '>> fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    '>> get move',
    '<< e2e4',
    '>> move e2e4',
  ]);
  assert.match(lines.at(-1), /faulty move.*at move 2 in \S+\/4P3\//);
  await page.getByLabel('Show the protocol').uncheck();
  assert.equal(await page.locator('[role=log] p').count(), 2);
  await page.reload();
  await page.says('guest forfeits');
  assert.equal(await page.evaluate(() => window.hadFrame), false);
});

test('the editor is downloaded with its page, and the arithmetic with the first rating', async () => {
  const context = await visitor();
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  const has = (file) => fetched.some((url) => file.test(url));
  const [editor, arithmetic] = [/\/codemirror-.*\.js$/, /\/rating-.*\.wasm$/];
  const page = await visit(site, context);
  await page.start();
  await page.exchange('e4');
  assert.deepEqual([has(editor), has(arithmetic)], [false, false]);
  await page.show('Bots');
  await page.button('Rate').waitFor();
  assert.deepEqual([has(editor), has(arithmetic)], [true, false]);
  await page.push('Rate');
  await page.locator('.bot-rating').waitFor();
  assert.ok(has(arithmetic));
});

test('a broken bot gets no rating, and its error leads to its line until the code changes', async () => {
  const page = await visitBots();
  await page.write('export function chooseMove(game) {\n  return game.moves()[0];\n}');
  await page.rate();
  await page.says('No rating');
  await page.says('game.moves is not a function');
  assert.match(await page.locator('.cm-line:has(.cm-lintRange)').textContent(), /game\.moves/);
  await page.push('Line 2');
  await page.keyboard.type('legal');
  await page.holds('game.legalmoves');
  assert.equal(await page.locator('.fault *, .cm-lintRange').count(), 0);

  for (const [code, message] of [
    [FIRST_MOVE.replace('export ', ''), 'must have "export function chooseMove(game)"'],
    [`import { loadRules } from 'crosier/rules';`, 'cannot import'],
    [`setTimeout(() => late());\n${FIRST_MOVE}`, 'late is not defined'],
  ]) {
    await page.write(code);
    await page.watch();
    await page.locator('.fault').getByText(message).waitFor();
  }
});

test('two bots meet, and stopping ends a bot in the middle of a loop', async () => {
  const page = await visitBots();
  await page.pick('Alpha-beta');
  await page.watch('Greedy');
  await page.getByLabel('Fast').check();
  await page
    .locator('.watched')
    .getByText(/wins|Draw/)
    .waitFor({ timeout: 300_000 });

  await page.write(`console.log('looping'); for (;;);`);
  const started = page.waitForEvent('worker');
  await page.watch();
  const worker = await started;
  await page.locator('[data-kind=output]').waitFor();
  await Promise.all([worker.waitForEvent('close'), page.push('Stop')]);
  await page.button('Rate').waitFor();
});

test('a bot is played on the Play screen, rests after a reload, and forfeits with its error', async () => {
  const page = await visitBots();
  await page.write(`const REPLIES = ['e5', 'Nc6'];
export const chooseMove = (game) => REPLIES[game.history.length >> 1] ?? game.giveUp();`);
  await page.push('Play against it');
  await page.exchange('e4');
  await page.reload();
  await page.button('Carry on here').waitFor();
  assert.equal(await page.locator('iframe').count(), 0);
  await page.push('Carry on here');
  await page.exchange('Nf3');
  assert.deepEqual(await page.moves(), ['e4', 'e5', 'Nf3', 'Nc6']);
  await page.key('Bb5');
  await page.says('My bot, line 2: TypeError: game.giveUp is not a function');
  await page.stored((games) => games[0]?.content.ending?.result === '1-0');
  assert.equal(await page.locator('iframe').count(), 0);
  await page.goto(`${site}#bots`);
  await page.button('Line 2').waitFor();
});

test('a game against a bot that has been deleted is paused, and not won', async () => {
  const page = await visitBots();
  await page.write(FIRST_MOVE);
  await page.push('Play against it');
  await page.getByLabel('Type a move').waitFor();
  await page.goBack();
  await page.push('Delete');
  await page.says('Deleted My bot');
  await page.goForward();
  await page.key('e4');
  await page.says('the bot has been deleted');
  await page.button('Carry on here').waitFor();
});

test("the manual's bot, once downloaded, plays under Node with nothing installed", async () => {
  const page = await visitBots();
  await page.write(`console.log('loaded');\n${examplesIn('docs/bots.md', 'js')[0]}`);
  const cwd = scratchFolder();
  const file = await page.download('Download');
  writeFileSync(join(cwd, 'my-bot.mjs'), file);
  const command = await page.getByText('crosier match').textContent();
  const summary = output(
    ['sh', '-c', `${command.replace('crosier', NATIVE)} --games 2 --pgn games.pgn`],
    { cwd },
  );
  assert.match(summary, /my-bot +.* 2 /);
  assert.doesNotMatch(output(['cat', 'games.pgn'], { cwd }), /Termination "(?!normal)/);

  writeFileSync(join(cwd, 'broken.mjs'), file.replace('game.legalMoves', 'game.moves'));
  const { status, stdout, stderr } = execute(['node', 'broken.mjs'], { cwd, input: 'get move\n' });
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /^loaded\nTypeError: game.moves is not a function\n.*broken\.mjs:3:/);
  assert.ok(stderr.length < 1000);

  await page.getByLabel('Open').setInputFiles(join(cwd, 'my-bot.mjs'));
  await page.getByRole('heading', { name: 'my-bot' }).waitFor();
  assert.equal(await page.download('Download'), file);
});

test('a second tab follows the changes, and a deleted bot can be brought back', async () => {
  const context = await visitor();
  const [first, second] = [await visitBots(context), await visitBots(context)];
  await first.write(FIRST_MOVE);
  await second.holds('game.legalMoves()[0]');
  await second.getByLabel('Name').fill('Ada');
  await second.keyboard.press('Enter');
  await second.write('// From the second tab');
  await first.holds('From the second tab');
  await first.push('Copy');
  assert.deepEqual(await first.own(), ['Ada', 'Ada 2']);
  await first.push('Delete');
  await first.says('Deleted Ada 2');
  assert.deepEqual(await first.own(), ['Ada']);
  await first.push('Undo');
  await second.locator('.bot-toolbar option', { hasText: 'Ada 2' }).waitFor({ state: 'attached' });
});

test('the editor completes members, and pasted code opens no game', async () => {
  const page = await visitBots();
  await page.write('');
  await page.keyboard.type('game.leg');
  await page.getByRole('option', { name: 'legalMoves' }).waitFor();
  await page.editor.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '\n1. e4 e5');
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await page.holds('1. e4 e5');
  await page.locator('main[aria-busy="false"]').waitFor();
  assert.ok(page.url().endsWith('#bots'));
});

for (const [name, screen] of Object.entries({
  phone: PHONE,
  desktop: { viewport: { width: 1440, height: 900 } },
})) {
  test(`on a ${name}, the page fits, and axe finds nothing in either theme`, async () => {
    await assertAccessible(await visitBots(await visitor(screen)), {
      start: () => {},
      rating: (page) => page.pick('Random').then(() => page.rate()),
      fault: (page) =>
        page
          .write('export const chooseMove = () => oops;')
          .then(() => page.watch())
          .then(() => page.says('forfeits')),
    });
  });
}
