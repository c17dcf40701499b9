// Editing a study, with no page: its review, its result, its comments and its links.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';
import { model, seeded, studyOf } from '../support/models.js';
import { readCase } from '../support/programs.js';

const GAME = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#';
const rules = await loadRules();

const movetext = ({ game }) =>
  rules
    .writePgn(game)
    .replace(/^\[\w.*$/gm, '')
    .replace(/\s+/g, ' ')
    .replace(/ \{ \[%eval \S+\] \}/g, '')
    .trim();
const sans = (nodes) => nodes.slice(1).map(({ move }) => move.san);
const reopened = (study) => new model.Study(structuredClone(study.stored));

function goTo(study, moves) {
  study.cursor.value = study.root.follow(moves.split(' ')).at(-1);
  return study;
}

/** A review of the main line, which calls the plies of `better` blunders. */
function reviewOf(study, better = { 5: ['g6', 'Qf3'] }) {
  const moves = study.reviewableLine.value.slice(1).map(({ parent, move }, ply) => {
    const pvSan = better[ply] ?? [move.san];
    const play = (san, plies) => rules.play({ fen: parent.fen, moves: pvSan.slice(0, plies) }, san);
    return {
      san: move.san,
      score: { type: 'cp', value: better[ply] ? 500 : 0 },
      best: { score: { type: 'cp', value: 0 }, pv: pvSan.map(play).map(({ uci }) => uci), pvSan },
      judgement: better[ply] ? 'blunder' : 'best',
    };
  });
  return { accuracy: { white: 90, black: 40 }, moves };
}

async function reviewed(pgn = GAME) {
  const study = await studyOf(pgn);
  study.annotate(reviewOf(study));
  return study;
}

test('a deletion cuts the review short, and its better line does not become the game', async () => {
  const released = readCase('site/storage-1.json').stores.games[0].content;
  for (const study of [await reviewed(), reopened(await reviewed()), new model.Study(released)]) {
    const before = movetext(study);
    goTo(study, 'e4 e5 Bc4 Nc6 Qh5 Nf6').deleteMove();
    assert.deepEqual(sans(study.mainLine.value), ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5']);
    assert.equal(study.review.value.moves.length, 5);
    assert.ok(study.review.value.accuracy.black > 90);
    study.undoDeletion();
    assert.deepEqual([movetext(study), study.slips.value.length], [before, 1]);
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
  assert.equal(reopened(study).slips.value[0].after.move.san, 'Nf6');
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
      assert.deepEqual(new Set(marked), new Set(study.slips.value.map(({ after }) => after)));
    }
  }
});

test('a link to a review is whole after any punctuation, and a forged one is refused', async () => {
  const study = await reviewed();
  const links = [
    await model.gameLink(study),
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
      const found = model.linkIn(` ${open}https://example.org/${link}${close}\n`);
      assert.deepEqual(await model.readLink(found), await model.readLink(link));
    }
  }
  const text = model.writeStudy({ content: study.stored, place: [0] });
  for (const [right, forged] of [
    ['"blunder"', '"constructor"'],
    ['["g6"', '["g4"'],
    ['["e4"', '["d4"'],
    ['500', 'null'],
    ['"white":90', '"white":""'],
    ['[0]', '["length"]'],
  ]) {
    const packed = deflateSync(text.replace(right, forged)).toString('base64url');
    await assert.rejects(model.readLink(`#v=2&game=${packed}`), /damaged/, forged);
  }
});

test("a retry's move is judged with the game's history, and Next waits for the verdict", async () => {
  const fen = 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
  const study = await studyOf(`[FEN "${fen}"]\n\n1. Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 e6`);
  study.annotate(reviewOf(study, { 7: ['d5'] }));
  const engine = {
    bestMove: async () => ({ move: 'e2e4', san: 'e4', score: { type: 'cp', value: 900 } }),
    review: async () => ({ moves: [{}] }),
  };
  const use = (task) => task(engine);
  const retry = new model.Retry(study.slips.value, false, { use });
  await retry.try('e5');
  assert.match(retry.attempt.value.refutation.text, /^After e4 the score is \+9/);
  const checking = retry.try('Ng8');
  retry.next();
  await checking;
  assert.deepEqual([retry.attempt.value.verdict, retry.solved.value], ['right', 1]);
});

test('the editor offers the castling rights that the rules keep, and no others', () => {
  const below = seeded(3);
  const editor = new model.Editor();
  for (let round = 0; round < 300; round++) {
    const rank = Array.from({ length: 8 }, () => 'R11'[below(3)]);
    rank[below(2) ? 4 : below(8)] = 'K';
    const home = rank.join('').replace(/1+/g, (empty) => empty.length);
    const fen = `${home.toLowerCase()}/pppppppp/8/8/8/8/8/8 w KQkq - 0 1`.replace(
      '8 w',
      `${home} w`,
    );
    const chess960 = round % 2 === 0;
    editor.load({ fen, chess960 });
    const offered = [...'KQkq'].filter((wing) => editor.allows(wing)).join('') || '-';
    if (typeof editor.result.value === 'string') continue;
    assert.equal(offered, rules.normalizeFen(fen, { chess960 }).split(' ')[2], fen);
  }
});
