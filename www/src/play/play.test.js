import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START_FEN } from 'crosier/game';
import { newGame } from '../storage/played-game.ts';
import { acceptsDraw } from './advice.ts';
import { hostGuests } from './guests.ts';
import { Play } from './play.ts';
import '../../../tests/support/studies.js';

test('each clock gains its increment and loses its thought, and a takeback restores both', async (t) => {
  let now = 0;
  t.mock.method(Date, 'now', () => now);
  const timeControl = { baseMs: 60_000, incrementMs: 2000 };
  const game = newGame({
    startFen: START_FEN,
    chess960: false,
    side: 'white',
    elo: null,
    timeControl,
  });
  const replies = ['e7e5', 'b8c6', 'g8f6'];
  const use = async () => {
    now += 1000;
    return { move: replies.shift() };
  };
  const play = new Play(game, { use });
  for (const move of ['e4', 'Nf3', 'Bc4']) {
    now += 5000;
    play.move(move);
    await new Promise(setImmediate);
  }
  assert.deepEqual(play.now.clocks, { white: 54_000, black: 62_000 });
  play.takeBack();
  assert.deepEqual([play.now.moves.length, play.now.clocks], [4, { white: 57_000, black: 61_000 }]);
  now += 57_000;
  play.move('d4');
  assert.deepEqual(
    [play.now.moves.length, play.now.ending],
    [4, { result: '0-1', reason: 'time' }],
  );
});

test('the engine takes a level draw from move 30, wherever the game began', async () => {
  const level = { use: async () => ({ move: 'a1a2', score: { type: 'cp', value: 0 } }) };
  const acceptsAt = (move) => {
    const startFen = `r3k3/8/8/8/8/8/8/R3K3 w - - 0 ${move}`;
    const terms = { startFen, chess960: false, side: 'white', elo: null, timeControl: null };
    return acceptsDraw(level, newGame(terms));
  };
  assert.deepEqual(await Promise.all([1, 29, 30, 80].map(acceptsAt)), [false, false, true, true]);
});

function gameAgainst(move) {
  const closings = [];
  hostGuests(async ({ id }) => {
    if (!move) throw new Error('it was deleted');
    return { move, close: () => closings.push(id) };
  });
  const terms = { startFen: START_FEN, chess960: false, elo: null, timeControl: null };
  const play = new Play(newGame({ ...terms, side: 'black', guest: { id: 'a', name: 'Ada' } }));
  return new Promise((resolve) => setImmediate(resolve, { play, closings }));
}

test('a guest that fails or moves illegally loses, and is closed once', async () => {
  for (const [move, cause] of [
    [async () => 'e2e5', /e2e5/],
    [() => Promise.reject(new Error('it threw')), /it threw/],
  ]) {
    const { play, closings } = await gameAgainst(move);
    play.interrupt('closed');
    await new Promise(setImmediate);
    assert.equal(play.game.value.ending.result, '0-1');
    assert.match(play.game.value.forfeit, cause);
    assert.deepEqual(closings, ['a']);
  }
});

test('a guest that cannot start pauses the game, and one that can plays', async () => {
  const { play } = await gameAgainst();
  assert.equal(play.interruption.value, 'Ada failed: it was deleted');
  assert.equal(play.game.value.ending, null);
  assert.equal((await gameAgainst(async () => 'd4')).play.game.value.moves[0].san, 'd4');
});
