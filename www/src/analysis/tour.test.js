import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../../../tests/support/findings.js';
import { GAME, reviewOf, studyOf } from '../../../tests/support/studies.js';
import { errorMoments, keyMoments, problemOf } from './moments.ts';
import { Tour } from './tour.ts';

test("a retry's move is judged with the game's history, and Next waits for the verdict", async () => {
  const fen = 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
  const study = await studyOf(`[FEN "${fen}"]\n\n1. Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 e6`);
  study.annotate(reviewOf(study, { 7: ['d5'] }));
  const retry = new Tour(errorMoments(study, 'black'), false, engine);
  const solver = retry.solver.value;
  await solver.try('e5');
  assert.equal(solver.miss.value.move.san, 'e5');
  solver.endPlayback();
  const checking = solver.try('Ng8');
  retry.next();
  await checking;
  assert.deepEqual([solver.state.value, retry.index.value], ['solved', 0]);
  retry.next();
  assert.deepEqual([retry.moment.value, retry.solved.value], [undefined, [0]]);
});

/** Scholar's mate, in which Nf6 allows the mate, and the mate is a great move. */
async function storyOf(plies) {
  const study = await studyOf(GAME);
  const review = reviewOf(study);
  const mate = {
    kind: 'allowed',
    line: ['h5f7'],
    mateIn: 1,
    motifs: [],
    arrows: [],
    text: 'Mate.',
  };
  review.moves[5].explanation = mate;
  Object.assign(review.moves[6], { merit: 'great', chance: 0.08 });
  study.annotate({ ...review, summary: 'White mated.', keyMoments: plies });
  return study;
}

test("key moments are asked from the user's side, and none gives away the next", async () => {
  for (const [plies, side, asked] of [
    [[5], 'black', ['improve g7g6']],
    [[5], 'white', ['punish h5f7']],
    [[4, 6], 'white', ['find d1h5', 'find h5f7']],
    [[5, 6], 'white', ['leadIn ', 'find h5f7']],
    [[5, 6], 'black', ['improve g7g6', 'tell ']],
    [[6, 6, 99], 'white', ['find h5f7']],
  ]) {
    const moments = keyMoments(await storyOf(plies), side);
    assert.deepEqual(
      moments.map((moment) => `${moment.task} ${problemOf(moment, false).answers}`),
      asked,
    );
  }
});

test('a deletion drops the summary and the later moments, and undoing it brings them back', async () => {
  const study = await storyOf([4, 6]);
  const story = () => [
    study.review.value.summary,
    study.keyMoves.value.map(({ move }) => move.san),
  ];
  study.cursor.value = study.mainLine.value.at(-1);
  study.deleteMove();
  assert.deepEqual(story(), [undefined, ['Qh5']]);
  study.undoDeletion();
  assert.deepEqual(story(), ['White mated.', ['Qh5', 'Qxf7#']]);
});

test("a better line is the engine's until the user adds to it", async () => {
  const study = await storyOf([5]);
  const [, better] = study.mainLine.value[5].children;
  assert.equal(study.isEngineLine(better), true);
  study.setComment(better.children[0].comment, 'Mine');
  assert.equal(study.isEngineLine(better), false);
});
