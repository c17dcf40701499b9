import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../../../tests/support/findings.js';
import { rules } from '../app/rules.ts';
import { Solver } from '../solver/solver.ts';
import { isWrongBishop } from './fortress.ts';
import { LESSONS } from './lessons.ts';
import { endingProblem } from './referee.ts';
import { variantsOf } from './variants.ts';

const variants = (id) => variantsOf(LESSONS.find((lesson) => lesson.id === id));
const solverOf = (ending) =>
  new Solver(endingProblem({ arrows: [], ...ending }, engine), engine, 0);

async function verdictOn(ending, ...moves) {
  const solver = solverOf(ending);
  for (const move of moves) await solver.try(move);
  solver.endPlayback();
  return solver.miss.value?.refutation.text ?? solver.state.value;
}

test('each variant of each lesson is a position of its own, in which the game goes on', () => {
  const fens = LESSONS.flatMap(variantsOf).map(({ fen }) => fen);
  assert.equal(new Set(fens).size, fens.length);
  for (const fen of fens) assert.equal(rules.status({ fen }).outcome, null, fen);
  assert.equal(new Set(LESSONS.map(({ id }) => id)).size, LESSONS.length);
});

test('a variant moves the pieces and the arrows alike', () => {
  const [plain, turned, shifted] = variants('lucena');
  assert.equal(plain.fen, '1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1');
  assert.equal(turned.fen, '5r2/7R/8/8/8/8/6p1/4K1k1 b - - 0 1');
  assert.deepEqual(turned.arrows[0], { from: 'f8', to: 'e8', color: 'green' });
  assert.equal(shifted.fen, '2K1k3/2P5/8/8/8/8/1r6/3R4 w - - 0 1');
});

test('a move that lets the result go is named, and taken back', async () => {
  const [opposition, turned] = variants('opposition');
  assert.match(
    await verdictOn(opposition, 'Kd3'),
    /^Kd3 lets the win go\. Kd5 then holds the draw/,
  );
  assert.equal(await verdictOn(opposition, 'Kd3', 'Ke3'), 'open');
  assert.equal(await verdictOn(turned, 'Kd6'), 'open');
  assert.match(await verdictOn(variants('straight-back')[0], 'Kf1'), /^Kf1 lets the draw go/);
  const nearMate = { fen: '7k/5K2/8/8/8/8/8/6Q1 w - - 0 1', goal: 'mate' };
  assert.match(await verdictOn(nearMate, 'Qg6'), /^Qg6 lets the win go\. .*stalemate/i);
  assert.equal(await verdictOn(nearMate, 'Qg7#'), 'solved');
});

test('a promotion wins only if the queen stays, and a mate has to be given', async () => {
  const fen = '8/3k1P2/8/8/8/8/8/K7 w - - 0 1';
  assert.equal(await verdictOn({ fen, goal: 'win' }, 'f8=Q'), 'solved');
  assert.equal(await verdictOn({ fen, goal: 'mate' }, 'f8=Q'), 'open');
  const tooNear = { fen: '8/4kP2/8/5K2/8/8/8/8 w - - 0 1', goal: 'win' };
  assert.match(await verdictOn(tooNear, 'f8=Q+'), /lets the win go/);
});

test('a draw is held when the danger has gone, also by the move of the opponent', async () => {
  const solver = solverOf(variants('straight-back')[0]);
  while (!solver.isOver) {
    const { move } = await engine.use((own) => own.bestMove({ ...solver.position, nodes: 50_000 }));
    await solver.try(move);
    assert.equal(solver.miss.value, undefined);
  }
  assert.equal(solver.grade.value, 'solved');
});

test("the wrong bishop is a draw only against a king at the pawn's corner", () => {
  const draws = ['1k6/8/P7/1K6/7B/8/8/8', '8/8/8/2b4p/6k1/7p/8/7K'];
  const others = [
    '2k5/8/P7/1K6/7B/8/8/8',
    '1k6/8/P7/1K5B/8/8/8/8',
    '1k6/8/P7/1K6/1P5B/8/8/8',
    '1k6/1p6/P7/1K6/7B/8/8/8',
    '1k6/8/P7/1K6/7N/8/8/8',
  ];
  assert.deepEqual([...draws, ...others].filter(isWrongBishop), draws);
});
