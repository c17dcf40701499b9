import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START_FEN } from 'crosier/game';
import { loadRules } from 'crosier/rules';
import { knightsDance } from '../../../tests/support/games.js';
import { readCase } from '../../../tests/support/programs.js';
import { seeded } from '../../../tests/support/random.js';
import {
  GAME,
  goTo,
  reopened,
  reviewed,
  reviewOf,
  sans,
  studyOf,
} from '../../../tests/support/studies.js';
import { rules, writeAnyPgn } from '../app/rules.ts';
import { gameLink } from './link.ts';
import { Study } from './study.ts';

const movetext = ({ game }) =>
  rules
    .writePgn(game)
    .replace(/^\[\w.*$/gm, '')
    .replace(/\s+/g, ' ')
    .replace(/ \{ \[%eval \S+\] \}/g, '')
    .trim();

test('a deletion cuts the review short, and its better line does not become the game', async () => {
  const released = readCase('site/storage-1.json').stores.games[0].content;
  for (const study of [await reviewed(), reopened(await reviewed()), new Study(released)]) {
    const before = movetext(study);
    goTo(study, 'e4 e5 Bc4 Nc6 Qh5 Nf6').deleteMove();
    assert.deepEqual(sans(study.mainLine.value), ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5']);
    assert.equal(study.review.value.moves.length, 5);
    assert.ok(study.review.value.accuracy.black > 90);
    study.undoDeletion();
    assert.deepEqual([movetext(study), study.errors.value.length], [before, 1]);
  }
});

test('a review that arrives after a deletion or a promotion adds nothing to the main line', async () => {
  const study = await studyOf(GAME);
  const review = reviewOf(study);
  goTo(study, 'e4 e5 Bc4 Nc6 Qh5 Nf6').deleteMove();
  study.annotate(review);
  assert.equal(study.mainLine.value.length, 6);
  study.undoDeletion();
  assert.equal(movetext(study), movetext(await reviewed()));

  const promoted = await studyOf(GAME.replace('Nf6', 'Nf6 (3... g6)'));
  goTo(promoted, 'e4 e5 Bc4 Nc6 Qh5 g6').promoteVariation();
  promoted.annotate(review);
  assert.equal(sans(promoted.mainLine.value).at(-1), 'g6');
});

test("a second review takes out the first one's marks and lines, and none of the user's", async () => {
  for (const own of ['Nf6', 'Nf6 $4', 'Nf6 $2 (3... g6)', 'Nf6 (3... g6 4. Qf3 { Mine })']) {
    const pgn = GAME.replace('Nf6', own);
    const [study, fresh] = [reopened(await reviewed(pgn)), await studyOf(pgn)];
    for (const one of [study, fresh]) one.annotate(reviewOf(one, { 4: ['Nf3'] }));
    assert.equal(movetext(study), movetext(fresh));
  }
});

test('a promoted better line outlasts the next review', async () => {
  const study = await reviewed();
  goTo(study, 'e4 e5 Bc4 Nc6 Qh5 g6').promoteVariation();
  assert.equal(reopened(study).errors.value[0].after.move.san, 'Nf6');
  study.annotate(reviewOf(study, {}));
  assert.match(movetext(study), /g6 \( ?3\.\.\. Nf6 4\. Qxf7#\) 4\. Qf3/);
});

test('the result follows the main line, and comes back with it', async () => {
  const tags = '[Result "1-0"]\n[Termination "time forfeit"]\n\n';
  const study = await studyOf(`${tags}1. f3 e5 2. e4 (2. g4 Qh4#) (2. d4) 1-0`);
  goTo(study, 'f3 e5 g4').promoteVariation();
  assert.deepEqual(study.game.tags, { Result: '0-1' });
  goTo(study, 'f3 e5 d4').promoteVariation();
  assert.deepEqual(study.game.tags, { Result: '*' });
  const later = goTo(reopened(study), 'f3 e5 e4');
  later.promoteVariation();
  later.play('Nc6');
  assert.deepEqual(later.game.tags, { Result: '1-0', Termination: 'time forfeit' });
});

test('random edits keep the review true to the tree, and each deletion can be undone', async () => {
  const below = seeded(7);
  const pick = (items) => items[below(items.length)];
  const all = (node) => [node, ...node.children.flatMap(all)];
  const someReview = (study) => {
    const errors = study.reviewableLine.value.slice(1).flatMap(({ parent, move }, ply) => {
      const other = rules.legalMoves({ fen: parent.fen }).find(({ san }) => san !== move.san);
      return other && below(3) === 0 ? [[ply, [other.san]]] : [];
    });
    return reviewOf(study, Object.fromEntries(errors));
  };
  const lines = ({ root }) => all(root).map(({ path, nags }) => `${sans(path)} ${nags}`);
  for (let round = 0; round < 20; round++) {
    let study = await reviewed();
    for (let step = 0; step < 40; step++) {
      study.cursor.value = pick(all(study.root));
      const legal = rules.legalMoves(study.position).slice(0, 3);
      const play = () => legal.length > 0 && study.play(pick(legal).uci);
      pick([
        play,
        play,
        play,
        () => study.promoteVariation(),
        () => study.annotate(someReview(study)),
        () => study.deleteMove(),
        () => study.undoDeletion(),
        () => {
          study = reopened(study);
        },
        () => {
          if (!study.cursor.value.parent) return;
          const [before, main] = [lines(study), sans(study.mainLine.value)];
          study.deleteMove();
          study.undoDeletion();
          assert.deepEqual(sans(study.mainLine.value), main);
          assert.deepEqual(
            before.filter((line) => !lines(study).includes(line)),
            [],
          );
        },
      ])();
      const judged = study.review.value?.moves.map(({ san }) => san) ?? [];
      assert.deepEqual(sans(study.reviewedLine.value), judged);
      assert.ok(all(study.root).includes(study.cursor.value));
      const marked = all(study.root).filter(({ nags }) => nags.length > 0);
      assert.deepEqual(new Set(marked), new Set(study.errors.value.map(({ after }) => after)));
    }
  }
});

test('a Chess960 game needs no Variant tag', async () => {
  const fen = 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1';
  const study = await studyOf(`[FEN "${fen}"]\n\n1. O-O O-O *`);
  study.step(2);
  study.play('e4');
  assert.match(study.cursor.value.fen, /^bqnbrrkn.*BQNBRRKN b - /);
});

test('a review stops at a pass', async () => {
  assert.equal((await studyOf('1. e4 e5 2. -- d5')).reviewableLine.value.length, 3);
});

test('a stored game past the limit on moves opens and is exported, but gets no link', async () => {
  const { history } = (await loadRules()).newGame({ moves: knightsDance(4) });
  const [first, ...rest] = history;
  const moves = [{ ...first, variations: Array(12_500).fill(history) }, ...rest];
  const game = { tags: {}, startFen: START_FEN, moves };
  const study = new Study({ kind: 'studied', game, bottom: 'white', review: null });
  assert.equal(writeAnyPgn(study.game).match(/Nf3/g).length, 12_501);
  await assert.rejects(gameLink(study), /more than 50000 half-moves/);
});

test('the end of the longest line that is read is a position that the rules take', async () => {
  const study = await studyOf(knightsDance(50_000).join(' '));
  study.step(Infinity);
  assert.equal(rules.status(study.position).outcome.reason, 'fifty-moves');
});
