import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, worstOf } from '../../../tests/support/findings.js';
import { HUNG, MISSED_MATE } from '../../../tests/support/my-games.js';
import { cp, lineOf } from '../../../tests/support/studies.js';
import { Solver } from '../solver/solver.ts';
import { isValidPart } from '../storage/backup-part.ts';
import { choosePuzzle, clearAnswers, problemOf } from './puzzle-selection.ts';

const FORK = 'r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1';

test('a search for a puzzle ends when it is no longer wanted', async () => {
  const error = await worstOf(MISSED_MATE);
  const stopper = new AbortController();
  const choice = choosePuzzle(error, engine, stopper.signal);
  stopper.abort();
  await assert.rejects(choice, { name: 'AbortError' });
});

test('only a position with a clear answer qualifies', () => {
  const answers = (...scores) =>
    clearAnswers(
      { fen: FORK },
      scores.map((score, rank) =>
        lineOf(FORK, ['Nc7+ Kd7 Nxa8', 'Kd2 Kd7', 'Ke2 Kd7'][rank], cp(score)),
      ),
    ).length;
  assert.equal(answers(300, 0, -10), 1);
  assert.equal(answers(300, 290, 0), 2);
  assert.equal(answers(300, 290, 280), 0, 'many moves will do');
  assert.equal(answers(60, 0, -300), 0, 'the second is only a little worse');
  assert.equal(answers(-300, -900, -900), 0, 'all is lost anyway');
  assert.equal(answers(300), 0, 'the move is forced');
});

test('a missed mate is played to its end, and a hung piece is taken from the other side', async () => {
  const mate = await choosePuzzle(await worstOf(MISSED_MATE), engine);
  assert.deepEqual([mate.task, mate.answers], ['improve', [['c4f7', 'e8e7', 'c3d5']]]);
  assert.ok(isValidPart({ games: [], cards: [{ id: 'a', puzzle: mate }] }));
  const solver = new Solver(problemOf(mate), engine, 0);
  await solver.try('Bxf7+');
  assert.deepEqual([solver.state.value, solver.moves.value.length], ['open', 2]);
  await solver.try('Nd5#');
  assert.deepEqual([solver.state.value, solver.grade.value], ['solved', 'solved']);

  const hung = await choosePuzzle(await worstOf(HUNG[0]), engine);
  assert.deepEqual(
    [hung.task, hung.habit, hung.answers],
    ['punish', 'allowed hanging', [['f6h5']]],
  );
});

test('an answer that nobody of the rating would find makes no puzzle', async () => {
  const missed = await worstOf(MISSED_MATE);
  const rarely = {
    use: (task) =>
      engine.use((real) =>
        task({
          analyse: real.analyse,
          predict: async ({ elo }) => [{ uci: 'c4f7', chance: elo < 1000 ? 0.01 : 0.03 }],
        }),
      ),
  };
  assert.equal(await choosePuzzle({ ...missed, elo: 600 }, rarely), null);
  assert.equal((await choosePuzzle({ ...missed, elo: 1500 }, rarely)).task, 'improve');
});
