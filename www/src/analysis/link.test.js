import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { path, readCase } from '../../../tests/support/programs.js';
import { GAME, goTo, reviewed, reviewOf, studyOf } from '../../../tests/support/studies.js';
import { listGames } from '../app/reading.ts';
import { rules } from '../app/rules.ts';
import { linkIn } from '../library/addresses.ts';
import { gameLink, lessonLink, readLink } from './link.ts';
import { writeStudy } from './sharing.ts';
import { Study } from './study.ts';

const WHOLE = { withReview: true };

test('a link to a review is whole after any punctuation, and a forged one is refused', async () => {
  const study = await reviewed();
  const links = [
    await gameLink(study, WHOLE),
    await lessonLink(study),
    ...readCase('site/links-1.json').map(({ link }) => link),
  ];
  for (const link of links) {
    for (const [open, close] of [
      ['', '.'],
      ['(', ')'],
      ['(', ').'],
      ['<', '>'],
      ['', '%22,'],
    ]) {
      const found = linkIn(` ${open}https://example.org/${link}${close}\n`);
      assert.deepEqual(await readLink(found), await readLink(link));
    }
  }
  const text = writeStudy({ content: study.stored, place: [0] });
  for (const [right, forged] of [
    ['"blunder"', '"constructor"'],
    ['["g6"', '["g4"'],
    ['["e4"', '["d4"'],
    ['500', 'null'],
    ['"white":90', '"white":""'],
    ['[0]', '["length"]'],
  ]) {
    const packed = deflateSync(text.replace(right, forged)).toString('base64url');
    await assert.rejects(readLink(`#v=2&game=${packed}`), /damaged/, forged);
  }
});

test('a study and a link lose nothing of any readable PGN', async () => {
  const names = readdirSync(path('tests/fixtures/pgn')).filter((name) =>
    /^(?!refusal).*\.pgn$/.test(name),
  );
  // A score moves to the front of its comment.
  const essence = (game) => {
    const parts = rules
      .writePgn(game)
      .replace(/\s+/g, ' ')
      .split(/\[%eval (\S+)\] /);
    const text = parts.filter((_, index) => index % 2 === 0).join('');
    return [
      text,
      parts.filter((_, index) => index % 2 === 1).map((score) => Number(score) || score),
    ];
  };
  for (const name of names) {
    for (const listed of await listGames(
      new Blob([readFileSync(path('tests/fixtures/pgn', name))]),
    )) {
      const game = listed.read();
      const study = new Study({ game, review: null });
      assert.deepEqual(essence(study.game), essence(game), name);
      assert.deepEqual(
        essence((await readLink(await gameLink(study))).content.game),
        essence(game),
        name,
      );
    }
  }
});

test("a link keeps a review's story, its praise and its reasons", async () => {
  const study = await studyOf(GAME);
  const review = reviewOf(study);
  const why = { kind: 'allowed', line: ['h5f7'], motifs: [], arrows: [], text: 'Nf6 is slow.' };
  review.moves[5].explanation = { ...why, reason: 'aLaterReason', params: { move: 'Nf6' } };
  review.moves[0].merit = 'book';
  Object.assign(review.moves[6], { merit: 'brilliant', chance: 0.08 });
  study.annotate({ ...review, summary: 'White mated.', keyMoments: [5, 6] });
  const essence = ({ moves, ...rest }) => [rest, moves.map(({ best, ...move }) => move)];
  const { content } = await readLink(await gameLink(study, WHOLE));
  assert.deepEqual(essence(content.review), essence(study.review.value));
  assert.deepEqual([content.review.keyMoments, content.review.moves[6].chance], [[5, 6], 0.08]);
});

test("a link leaves out the review, and keeps what the teacher has added to the review's moves", async () => {
  const sent = async (study) => {
    const { content, place } = await readLink(await gameLink(study));
    return [
      rules.writePgn(content.game).split('\n\n')[1].replace(/\s+/g, ' '),
      content.review,
      place.length,
    ];
  };
  const study = goTo(await reviewed(), 'e4 e5 Bc4 Nc6 Qh5 g6');
  assert.deepEqual(await sent(study), [`${GAME} *`, null, 5]);
  study.toggleQuestion();
  goTo(study, 'e4 e5 Bc4 Nc6 Qh5 Nf6');
  for (const nag of [2, 4]) study.toggleNag(nag);
  assert.match((await sent(study))[0], /Nf6 \$4 \(3\.\.\. g6 { \[%ask\] }/);
});
