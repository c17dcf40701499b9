import assert from 'node:assert/strict';
import { test } from 'node:test';
import { annsGames, HUNG } from '../../../tests/support/my-games.js';
import { cp, lineOf, studyOf } from '../../../tests/support/studies.js';
import { chooseVersion } from './versions.ts';

test('two reviews of one game are one version, unless each has notes of its own', async () => {
  const reviewedWith = async (better, comment) => {
    const study = await studyOf(annsGames(HUNG[0]));
    const [, , before, blunder] = study.mainLine.value;
    const best = lineOf(before.fen, better, cp(30));
    const judged = { san: 'Qh5', judgement: 'blunder', score: cp(-900), best };
    const good = (san) => ({ san, judgement: 'good', score: cp(30), best });
    study.annotate({
      accuracy: { white: 50, black: 90 },
      moves: [good('e4'), good('Nf6'), judged],
    });
    if (comment) blunder.comment.text = comment;
    return study.stored;
  };
  const choice = async (...versions) =>
    chooseVersion(...(await Promise.all(versions.map((each) => reviewedWith(...each)))));
  assert.equal(await choice(['e5 Nd5'], ['Nc3 d5']), 'stored');
  assert.equal(await choice(['e5 Nd5'], ['Nc3 d5', 'Oops']), 'incoming');
  assert.equal(await choice(['e5 Nd5', 'Why?'], ['Nc3 d5', 'Oops']), 'both');
});
