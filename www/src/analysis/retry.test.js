import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../../../tests/support/findings.js';
import { reviewOf, studyOf } from '../../../tests/support/studies.js';
import { Retry } from './retry.ts';

test("a retry's move is judged with the game's history, and Next waits for the verdict", async () => {
  const fen = 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
  const study = await studyOf(`[FEN "${fen}"]\n\n1. Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 e6`);
  study.annotate(reviewOf(study, { 7: ['d5'] }));
  const retry = new Retry(study.errors.value, false, engine);
  const solver = retry.solver.value;
  await solver.try('e5');
  assert.equal(solver.miss.value.move.san, 'e5');
  solver.endPlayback();
  const checking = solver.try('Ng8');
  retry.next();
  await checking;
  assert.deepEqual([solver.state.value, retry.index.value], ['solved', 0]);
  retry.next();
  assert.deepEqual([retry.error.value, retry.solved.value], [undefined, 1]);
});
