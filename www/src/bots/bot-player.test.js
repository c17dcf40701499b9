// The host and the helper together, with a channel in place of the sandbox.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, test } from 'node:test';
import { startGame } from 'crosier/game';
import { rules, startRules } from '../app/rules.ts';
import { playGame, pointsOf } from './bot-game.ts';
import { BotPlayer, LIMITS } from './bot-player.ts';
import { interpreterFor } from './helper/protocol.ts';

await startRules();
const { signal } = new AbortController();
const players = [];
afterEach(() => {
  for (const player of players.splice(0)) player.quit();
});

/** `chooseMove` also gets `post`, which sends the host a message of any kind. */
function playerOf(chooseMove, { starts = true } = {}) {
  const seen = { lines: [], faults: [], running: 0 };
  const launch = async () => {
    const { port1, port2 } = new MessageChannel();
    const post = (message) => port2.postMessage(message);
    const obey = interpreterFor({ chooseMove: (game) => chooseMove(game, post) }, rules, () => {});
    port2.onmessage = ({ data }) =>
      obey(data).then(
        (text) => text && post({ type: 'reply', text }),
        ({ message }) => post({ type: 'error', text: message }),
      );
    if (starts) post({ type: 'ready' });
    seen.running++;
    return { port: port1, kill: () => seen.running-- };
  };
  const player = new BotPlayer('', launch, {
    onLine: (_, line) => seen.lines.push(line),
    onFault: (fault) => seen.faults.push(fault),
  });
  players.push(player);
  return Object.assign(player, { seen });
}

function gameOf(moves, position) {
  const start = startGame(rules, position);
  const { history } = rules.newGame({ fen: start.startFen, chess960: start.chess960, moves });
  return { ...start, moves: history };
}

const START = gameOf([]);
const never = () => new Promise(() => {});
const turn = () => new Promise(setImmediate);

test('a bot is sent only the moves that it lacks, and the position again after a takeback', async () => {
  const bot = playerOf((game) => ['e4', 'Nf3'][game.history.length / 2]);
  assert.equal(await bot.move(START, signal), 'e4');
  assert.equal(await bot.move(gameOf(['e4', 'e5']), signal), 'Nf3');
  await bot.move(gameOf(['e4', 'c5']), signal);
  bot.quit();
  const fen = `fen ${START.startFen}`;
  assert.deepEqual(bot.seen.lines, [
    ...[fen, 'get move', 'e2e4'],
    ...['move e2e4', 'move e7e5', 'get move', 'g1f3'],
    ...[fen, 'move e2e4', 'move c7c5', 'get move', 'g1f3', 'quit'],
  ]);
  assert.equal(bot.seen.running, 0);
});

test('both sides can castle in Chess960, even from a start that looks standard', async () => {
  for (const fen of [
    'r3k2r/8/8/8/8/8/P7/R3K2R w KQkq - 0 1',
    '1r3k1r/8/8/8/8/8/P7/1R3K1R w KQkq - 0 1',
  ]) {
    const bot = playerOf((game) => game.legalMoves().find(({ san }) => san.startsWith('O-O')));
    assert.match(await bot.move(gameOf(['O-O-O'], { fen, chess960: true }), signal), /^O-O/);
  }
});

test('what is no legal move is a fault that names the cause and the position', async () => {
  for (const [choice, cause] of [
    [undefined, /returned undefined/],
    [[], /returned an array/],
    [{ move: 'e4' }, /returned an object that is no move/],
    ['e2e5', /faulty move: .*e2e5/],
  ]) {
    const bot = playerOf(() => choice);
    await assert.rejects(bot.move(START, signal), {
      message: cause,
      turn: `move 1 in ${START.startFen}`,
    });
    assert.equal(bot.seen.faults.length, 1);
  }
});

test('a move that a bot does not undo spoils no later turn', async () => {
  const bot = playerOf((game) => game.play(game.history.length ? 'Nf3' : 'e4'));
  await bot.move(START, signal);
  assert.equal(await bot.move(gameOf(['e4', 'e5']), signal), 'Nf3');
});

for (const [limit, options, message] of [
  ['moveMs', {}, /No move came within 3 s/],
  ['startMs', { starts: false }, /did not load within 10 s/],
]) {
  test(`a silent bot is ended at its ${limit}, and no sooner`, async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const bot = playerOf(never, options);
    const failure = assert.rejects(bot.move(START, signal), { message });
    do await turn();
    while (limit === 'moveMs' && !bot.seen.lines.includes('get move'));
    t.mock.timers.tick(LIMITS[limit] - 1);
    assert.equal(bot.seen.running, 1);
    t.mock.timers.tick(1);
    assert.equal(bot.seen.running, 0);
    await failure;
  });
}

test('a bot may print up to its limit at every move, and not a line more', async () => {
  let count = LIMITS.linesPerMove;
  const bot = playerOf((game, post) => {
    for (let line = 0; line < count; line++) post({ type: 'output', text: 'thinking' });
    return game.legalMoves()[0];
  });
  await bot.move(START, signal);
  await bot.move(START, signal);
  count++;
  await assert.rejects(bot.move(START, signal), /more than 1,000 lines/);
});

test('the host trusts no message, even if the helper is bypassed', async () => {
  for (const [message, cause] of [
    [null, /broke the protocol/],
    [{ type: 'output', text: 'x'.repeat(1001) }, /broke the protocol/],
    [{ type: 'error', text: '', place: { line: 0.5, column: 1 } }, /broke the protocol/],
    [{ type: 'ready' }, /unasked/],
    [{ type: 'reply', text: 'e2e5' }, /not a legal move/],
  ]) {
    const bot = playerOf((_, post) => post(message) ?? never());
    await assert.rejects(bot.move(START, signal), cause);
    assert.equal(bot.seen.running, 0);
  }
});

test('an answer that is no longer wanted is no fault, and never reaches a later position', async () => {
  const stopper = new AbortController();
  const bot = playerOf((game) => {
    stopper.abort();
    return game.turn === 'white' ? 'e4' : 'e5';
  });
  await assert.rejects(bot.move(START, stopper.signal), { name: 'AbortError' });
  assert.equal(await bot.move(gameOf(['d4']), signal), 'e5');
  assert.deepEqual(bot.seen.faults, []);
});

test('a move may be asked for at the very moment that another is given up', async () => {
  const stopper = new AbortController();
  const bot = playerOf((game) => (game.turn === 'white' ? never() : 'e5'));
  const failure = assert.rejects(bot.move(START, stopper.signal), { name: 'AbortError' });
  while (!bot.seen.lines.includes('get move')) await turn();
  stopper.abort();
  assert.equal(await bot.move(gameOf(['d4']), signal), 'e5');
  await failure;
  assert.equal(bot.seen.running, 1);
});

test('a fault loses the game for the side that made it', async () => {
  const sound = { name: 'Sound', opponent: playerOf((game) => game.legalMoves()[0]) };
  const broken = { name: 'Broken', opponent: playerOf(() => assert.fail('oops')) };
  const lost = await playGame(broken, sound, 'black', { signal });
  assert.deepEqual([lost.ending.result, lost.forfeit, lost.sans.length], ['1-0', 'oops', 1]);
  assert.equal(pointsOf(lost), 0);
  assert.equal(pointsOf(await playGame(sound, broken, 'black', { signal })), 1);
});

const exampleOf = (name) => {
  const source = readFileSync(new URL(`./examples/${name}.js`, import.meta.url), 'base64');
  return import(`data:text/javascript;base64,${source}`);
};

test('each example does what its comment says', async () => {
  const choice = async (name, fen) =>
    (await exampleOf(name)).chooseMove(rules.newGame({ fen })).san;
  // The queen can take a defended rook, or a free knight.
  const bait = '6k1/5ppp/2p5/3r4/n7/8/5PPP/3Q1K2 w - - 0 1';
  assert.equal(await choice('greedy', bait), 'Qxd5');
  assert.equal(await choice('starter', bait), 'Qxa4');
  assert.equal(await choice('alpha-beta', bait), 'Qxa4');
  const mate = '6k1/5ppp/8/8/8/1n6/P7/4R1K1 w - - 0 1';
  for (const name of ['starter', 'alpha-beta']) assert.equal(await choice(name, mate), 'Re8#');
  const choices = await Promise.all(Array.from({ length: 30 }, () => choice('random')));
  assert.ok(new Set(choices).size > 3);
});
