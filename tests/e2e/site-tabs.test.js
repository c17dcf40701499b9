// Two tabs on one store.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { loadRules } from 'crosier/rules';
import { allowDeafness, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

const rules = await loadRules();

/** A tab can be made to miss the news, as a frozen one does, and its engine to wait. */
async function firstTab() {
  const context = await visitor();
  await allowDeafness(context);
  await context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!message?.call?.search || !window.isPondering) post.call(this, message);
      else window.reply = () => post.call(this, message);
    };
  });
  return visit(site, context);
}
const anotherTab = (page, view = '') => visit(site + view, page.context());
const set = (page, values) => page.evaluate((all) => void Object.assign(window, all), values);
const letReply = (page) => page.waitForFunction(() => window.reply && !reply());
const sans = ({ content }) => (content.game ?? content).moves.map(({ san }) => san);
const onlyGame = (page, plies) =>
  page.stored((games) => games.length === 1 && sans(games[0]).length === plies);

test('a tab that is opened before the first move plays the same game', async () => {
  const first = await firstTab();
  await first.start();
  await onlyGame(first, 0);
  const second = await anotherTab(first);
  await first.exchange('e4');
  await second.plies(2);
  await second.exchange('a3');
  await first.plies(4);
  assert.deepEqual(await first.moves(), await second.moves());
  await onlyGame(first, 4);
});

test('a tab that is opened while the engine thinks waits for the one reply', async () => {
  const first = await firstTab();
  await set(first, { isPondering: true });
  await first.start();
  await first.key('e4');
  await onlyGame(first, 1);
  const second = await anotherTab(first);
  await second.says('This game is paused');
  await letReply(first);
  await second.says('Your move');
  assert.deepEqual(await second.moves(), sans((await onlyGame(first, 2))[0]));
});

test("the engine's reply in a tab that missed the news makes no second game", async () => {
  const first = await firstTab();
  await set(first, { isPondering: true, isDeaf: true });
  await first.start();
  await first.key('e4');
  await onlyGame(first, 1);
  const second = await anotherTab(first);
  await second.push('Carry on here');
  await second.plies(2);
  await second.exchange('a3');
  await onlyGame(second, 4);
  await letReply(first);
  await first.plies(4);
  await onlyGame(first, 4);
});

test('a clock runs in one tab only, and "Carry on here" holds at every press', async () => {
  const first = await firstTab();
  await first.context().addInitScript(() => {
    // The clock is saved so often that a press is sure to meet a write.
    const every = setInterval;
    window.setInterval = (work, ms) => every(work, ms === 1000 ? 20 : ms);
  });
  await first.reload();
  await first.start({ clock: '30+0' });
  await first.exchange('a3');
  await onlyGame(first, 2);
  const tabs = [first, await anotherTab(first)];
  for (let press = 0; press < 8; press++) {
    const [left, taken] = tabs;
    await taken.push('Carry on here');
    await left.says('gone on in another tab');
    await taken.says('Your move');
    tabs.reverse();
  }
  await first.exchange('h3');
  await onlyGame(first, 4);
});

test('an analysis follows another tab, and a flip in a stale tab makes no copy', async () => {
  const first = await firstTab();
  await first.paste(SCHOLARS_MATE);
  const second = await anotherTab(first, '#games');
  await second.getByRole('button', { name: 'Ann – Bob' }).click();
  await second.key('d4');
  await first.plies(8);
  await set(first, { isDeaf: true });
  await second.key('d5');
  await second.stored(([game]) => JSON.stringify(game).includes('d7d5'));
  await first.push('Flip the board');
  await first.plies(9);
  await first.locator('.squares button:first-child[value="h1"]').waitFor();
  await onlyGame(first, 7);
});

test('a move in a stale tab is kept as a copy, and overwrites nothing', async () => {
  const first = await firstTab();
  await first.start();
  await first.exchange('a3');
  await onlyGame(first, 2);
  const second = await anotherTab(first);
  await set(second, { isDeaf: true });
  await first.exchange('h3');
  await onlyGame(first, 4);
  await second.exchange('Nf3');
  await second.says('this one is saved as a copy');
  await second.reload();
  await second.says('Nf3');
  const games = await first.stored();
  assert.deepEqual(games.map((game) => sans(game)[2]).sort(), ['Nf3', 'h3']);
});

test('a game that one tab deletes closes in the other, and no stale move brings it back', async () => {
  for (const isDeaf of [false, true]) {
    const first = await firstTab();
    await first.start({ clock: isDeaf ? 'None' : '30+0' });
    await first.exchange('e4');
    await set(first, { isDeaf });
    const second = await anotherTab(first, '#games');
    await second.push('Delete');
    await second.listed(0);
    if (isDeaf) await first.key('a3');
    await first.says('deleted in another tab');
    await first.button('Start the game').waitFor();
    assert.deepEqual(await first.stored(), []);
  }
});

test('lists and settings follow another tab, and a flag that falls', async () => {
  const first = await firstTab();
  const second = await anotherTab(first, '#games');
  await first.push('Mute');
  await second.push('Dark theme');
  await second.button('Unmute').waitFor();
  await first.button('Light theme').waitFor();
  await first.start({ clock: '10+0' });
  await first.exchange('e4');
  await second.says('In progress');
  await first.show('Games');
  await first.says('In progress');
  await first.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 600_000;
  });
  for (const page of [first, second]) await page.says('Black wins on time');
});

/** Each move on disk, as its game's name and the line up to it. */
function linesOf(games) {
  const paths = (moves, before) =>
    moves.flatMap(({ san, variations = [] }, ply) => {
      const path = [...before, ...moves.slice(0, ply).map((move) => move.san)];
      return [[...path, san].join(' '), ...variations.flatMap((line) => paths(line, path))];
    });
  const lines = games.flatMap(({ content: { game, moves, elo } }) =>
    paths(game?.moves ?? moves, [game?.tags.White ?? `${elo}`]),
  );
  return lines.sort();
}

for (const firstSeed of [1, 2]) {
  test(`random moves, deletes, reloads and restores lose and double no move (seed ${firstSeed})`, async () => {
    let seed = firstSeed * 7919;
    const pick = (choices) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return choices[seed % choices.length];
    };
    const first = await firstTab();
    const tabs = [first, await anotherTab(first)];
    /** What a person would know: every move made, as its game's name and the line up to it. */
    let [known, backup] = [new Set(), undefined];
    const strengths = ['400', '600', '800', '1000'];
    const linesIn = (name) => [...known].filter((line) => line.startsWith(`${name} `));
    const names = () => [...new Set([...known].map((line) => line.split(' ')[0]))];
    const movesOf = (line) => line.split(' ').slice(1);
    const legalAfter = (moves) => rules.legalMoves({ moves }).map(({ san }) => san);
    const row = (tab, name) => tab.locator('.game', { hasText: new RegExp(`\\b${name}(\\D|$)`) });
    const perhapsReload = (tab) => pick([true, false, false]) && tab.reload();

    async function playMove(tab, name, moves) {
      const move = pick(legalAfter(moves));
      await tab.key(move);
      await perhapsReload(tab);
      await tab.plies(moves.length + 2);
      const now = await tab.moves();
      assert.deepEqual(now.slice(0, -1), [...moves, move]);
      for (const line of [now.slice(0, -1), now]) known.add([name, ...line].join(' '));
    }
    const steps = {
      async start(tab) {
        const strength = strengths.shift();
        if (!strength) return;
        await tab.show('Play');
        await tab.button('New game').or(tab.button('Start the game')).waitFor();
        if (await tab.button('New game').isVisible()) await tab.push('New game');
        await tab.start({ strength });
        tab.playing = strength;
        await playMove(tab, tab.playing, []);
      },
      async play(tab) {
        const name = pick(names().filter(Number));
        const moves = name && movesOf(linesIn(name).sort().at(-1));
        if (!name || rules.status({ moves }).outcome) return;
        await tab.show(tab.playing === name ? 'Play' : 'Games');
        if (tab.playing !== name) await row(tab, name).getByRole('button').first().click();
        tab.playing = name;
        await tab.plies(moves.length);
        await playMove(tab, name, moves);
      },
      async analyse(tab) {
        // A deleted one that began anew would rightly stand beside its backup.
        const name = pick([...names().filter((other) => !Number(other)), `Ann${seed}`]);
        await tab.paste(`[White "${name}"]\n\n1. e4 *`);
        known.add(`${name} e4`);
        await tab.plies(linesIn(name).length);
        const moves = movesOf(pick(linesIn(name))).slice(0, pick([0, 1, 9]));
        moves.push(pick(legalAfter(moves)));
        await tab.push('First move');
        await tab.key(...moves);
        known.add([name, ...moves].join(' '));
        await perhapsReload(tab);
      },
      async delete(tab) {
        const name = pick(names());
        if (!name) return;
        await tab.show('Games');
        await row(tab, name).getByLabel('Delete').click();
        await tab.listed(names().length - 1);
        for (const each of tabs.filter(({ playing }) => playing === name)) {
          await each.show('Play');
          await each.button('Start the game').waitFor();
          each.playing = undefined;
        }
        if (pick([true, false])) await tab.button('Undo').last().click();
        else known = new Set([...known].filter((line) => !line.startsWith(`${name} `)));
      },
      reload: (tab) => tab.reload(),
      async backUp(tab) {
        if (known.size === 0) return;
        await tab.show('Games');
        backup = { file: await tab.backUp(), lines: [...known] };
      },
      async restore(tab) {
        if (!backup) return;
        await tab.show('Games');
        await tab.choose(['backup.crosier', backup.file]);
        if (known.size > 0) await tab.push('Restore');
        known = new Set([...known, ...backup.lines]);
      },
    };
    const [rare, done] = [['start', 'reload', 'backUp'], []];
    const common = ['play', 'analyse', 'delete', 'restore'];
    for (let count = 0; count < 30; count++) {
      const step = ['start', 'analyse', 'backUp'][count] ?? pick([...rare, ...common, ...common]);
      const tab = pick(tabs);
      done.push(step);
      await steps[step](tab);
      await tab.stored((games) => isDeepStrictEqual(linesOf(games), [...known].sort()));
    }
    assert.ok(
      common.every((step) => done.includes(step)),
      `${done}`,
    );
    for (const tab of tabs) {
      await tab.show('Games');
      await tab.listed(names().length);
    }
  });
}
