import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createEngine } from 'crosier';
import { START_FEN } from 'crosier/game';
import { cp, lineOf } from '../../../tests/support/studies.js';
import { playOut } from '../app/explanation.ts';
import { newGame } from '../storage/played-game.ts';
import { findBlunder, findThreat } from './coach.ts';
import { firstHint, nextHint, wordHint } from './hints.ts';
import { resigns } from './resigning.ts';

const engine = await createEngine();
after(() => engine.terminate());
const lazyEngine = { use: (task) => task(engine) };
const { signal } = new AbortController();

function gameOf(sans, terms) {
  const game = newGame({
    startFen: START_FEN,
    chess960: false,
    side: 'white',
    elo: 2000,
    ...terms,
  });
  return { ...game, moves: playOut(game.startFen, sans.split(' '), false) };
}

test('beginners are warned of a mate that masters need no warning of', async () => {
  const game = gameOf('e4 e5 Bc4 Nc6 Qh5', { side: 'black' });
  const { text } = await findThreat(lazyEngine, game, 500, signal);
  assert.match(text, /^White threatens mate with Qxf7#\./);
  assert.equal(await findThreat(lazyEngine, game, 2200, signal), undefined);
  assert.equal(await findThreat(lazyEngine, gameOf('e4 e5'), 500, signal), undefined);
});

test('a move that hangs the queen is stopped with its reason, and a sound one passes', async () => {
  const blunder = await findBlunder(lazyEngine, gameOf('e4 Nf6 Qh5'), signal);
  assert.match(blunder.explanation.text, /queen/);
  assert.equal(await findBlunder(lazyEngine, gameOf('e4 Nf6 e5'), signal), undefined);
});

test('a hint gives the idea, then the piece, then the move', () => {
  const hintFor = (fen, sans, score = cp(0)) =>
    firstHint({ fen, chess960: false }, lineOf(fen, sans, score));
  const fork = hintFor('r3k3/8/8/1N6/8/8/P7/4K3 w - - 0 1', 'Nc7+ Kd7 Nxa8');
  assert.deepEqual([fork, nextHint(fork), nextHint(nextHint(fork))].map(wordHint), [
    'Look for a fork.',
    'Move your knight on b5.',
    'Play Nc7+.',
  ]);
  for (const [fen, sans, idea, score] of [
    ['r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1', 'Ra1#', /checkmate now/, { type: 'mate', value: -1 }],
    [START_FEN, 'Nf3', /new piece/],
    [START_FEN, 'e4', /centre/],
    ['4k3/8/8/2p5/3N4/8/P7/4K3 w - - 0 30', 'Nf3', /is attacked/],
    ['4k3/4r3/8/8/8/8/P7/4K3 w - - 0 30', 'Kd2', /out of check/],
  ])
    assert.match(hintFor(fen, sans, score).idea, idea);
});

test('a level that has lost its queen may resign, but not to a beginner or a player short of time', async (t) => {
  t.mock.method(Math, 'random', () => 0);
  const lost = gameOf('e4 e5 Nf3 Qh4 Nxh4');
  assert.equal(await resigns(lazyEngine, lost, 1500, signal), true);
  assert.equal(await resigns(lazyEngine, lost, 700, signal), false);
  const scramble = { ...lost, clocks: { white: 5000, black: 60_000 } };
  const retaking = gameOf('e4 e5 d4 d6 dxe5 dxe5 Qxd8+');
  for (const game of [scramble, retaking, { ...lost, givenPlies: 4 }])
    assert.equal(await resigns(lazyEngine, game, 1500, signal), false);
});
