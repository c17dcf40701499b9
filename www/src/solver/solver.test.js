import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../../../tests/support/findings.js';
import { cp, lineOf } from '../../../tests/support/studies.js';
import { Solver } from './solver.ts';

const FORK = 'r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1';

const solverOf = (fen, sans, score) =>
  new Solver(
    { position: { fen }, start: { fen }, score, answers: [lineOf(fen, sans).pv] },
    engine,
    0,
  );

test('any move as good is accepted, a slower mate is no error, and a wrong move is taken back', async () => {
  const ladder = '7k/8/8/8/8/8/R7/1R4K1 w - - 0 1';
  const other = solverOf(ladder, 'Ra7 Kg8 Rb8#', { type: 'mate', value: 2 });
  await other.try('Kf2');
  assert.deepEqual([Object.keys(other.miss.value), other.grade.value], [['move'], undefined]);
  await other.try('Rb7');
  await other.try('Ra8#');
  assert.deepEqual([other.state.value, other.grade.value], ['solved', 'solved']);

  const wrong = solverOf('r3k3/7p/8/3N4/8/8/5PPP/1R2K3 w - - 0 1', 'Nc7+ Kd7 Nxa8', cp(900));
  assert.throws(() => wrong.try('Qh5'));
  await wrong.try('Rb8+');
  assert.deepEqual(
    [wrong.playback.value.moves[1].san, wrong.moves.value, wrong.grade.value],
    ['Rxb8', [], 'failed'],
  );
  await wrong.showAnswer();
  assert.deepEqual(
    wrong.moves.value.map(({ san }) => san),
    ['Nc7+', 'Kd7', 'Nxa8'],
  );

  const helped = solverOf(FORK, 'Nc7+', cp(300));
  await helped.showHint();
  assert.equal(helped.hint.value, 'd5');
  await helped.try('Nc7+');
  assert.equal(helped.grade.value, 'helped');
});

test('a wrong try that misses a mate is told what it loses, and not what it misses', async () => {
  const fen = '6k1/5ppp/2p5/8/8/8/5PPP/3Q2K1 w - - 0 1';
  const solver = solverOf(fen, 'Qd8#', { type: 'mate', value: 1 });
  await solver.try('Qd5');
  solver.endPlayback();
  const { text, moves } = solver.miss.value.refutation;
  assert.match(text, /queen/);
  assert.doesNotMatch(text, /Qd8/);
  assert.equal(moves[1].san, 'cxd5');
});
