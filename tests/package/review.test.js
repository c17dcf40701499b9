import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { claimsOf, refuted } from '../support/claims.js';
import { knightsDance } from '../support/games.js';
import { seeded } from '../support/random.js';

const QUEEN_ODDS = 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const engine = await createEngine();
after(() => engine.terminate());

const review = async (fen, moves) =>
  (await engine.review({ fen, moves: moves.split(' '), nodes: 20_000 })).moves;

test('a missed or allowed mate is an error, and a milder one the more lopsided the game', async () => {
  for (const [fen, move, expected] of [
    ['6k1/5ppp/8/8/8/8/5PPP/1R4K1 w', 'h3', /inaccuracy|mistake/],
    ['2b3k1/5ppp/8/8/8/2N5/5PPP/4R1K1 b', 'Bb7', /inaccuracy|mistake/],
    ['6k1/1pp2ppp/p1n5/8/8/2N2N2/PPPB1PPP/3RR1K1 w', 'h3', /inaccuracy/],
    ['6k1/5ppp/r7/8/8/8/5PPP/1R4K1 w', 'h3', /blunder/],
    ['r5k1/5ppp/8/8/8/8/5PPP/1R4K1 b', 'Ra6', /blunder/],
  ]) {
    assert.match((await review(fen, move))[0].judgement, expected, fen);
  }
});

test('a slower mate is no error, and nor is a quicker loss', async () => {
  assert.equal((await review('7k/8/6K1/8/8/8/8/R7 w', 'Ra2'))[0].judgement, 'good');
  assert.match((await review('6k1/8/6K1/8/8/8/8/R7 b', 'Kh8'))[0].judgement, /good|best/);
});

test('a third repetition scores as a draw, though the game goes on', async () => {
  const moves = await review(`${QUEEN_ODDS} w`, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4');
  assert.deepEqual([moves[6].judgement, moves[7].judgement], ['blunder', 'best']);
  assert.deepEqual(moves[7].score, { type: 'cp', value: 0 });
});

test('playing on in a lost position, where a draw could be claimed, is a blunder', async () => {
  // Each return is by another way, so that no move repeats a position for the third time.
  const repeated = 'Nf6 Nf3 Ng8 Ng1 Nc6 Nc3 Nb8 Nb1';
  for (const move of ['d5', 'e5', 'Nf6']) {
    const { judgement, best } = (await review(`${QUEEN_ODDS} b`, `${repeated} ${move}`)).at(-1);
    assert.deepEqual([judgement, best.score.value, best.pv], ['blunder', 0, []], move);
  }
});

test('a move is judged alone as a review judges it', async () => {
  const moves = ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5'];
  const judged = await engine.judgeMove({ moves, move: 'Nf6' });
  const reviewed = (await engine.review({ moves: [...moves, 'Nf6'] })).moves.at(-1);
  for (const name of ['uci', 'san', 'score', 'judgement', 'winPercent', 'explanation', 'reply'])
    assert.deepEqual(judged[name], reviewed[name], name);
  assert.equal(judged.judgement, 'blunder');
  const mate = await engine.judgeMove({ moves: [...moves, 'Nf6'], move: 'h5f7', depth: 1 });
  assert.deepEqual(
    [mate.judgement, mate.score],
    ['best', { type: 'mate', value: 0, winner: 'white' }],
  );
  assert.match((await engine.judgeMove({ moves, move: 'g6' })).judgement, /best|good/);
});

test('a move that cannot be judged is refused, and a signal ends the judging', async () => {
  await assert.rejects(engine.judgeMove({ moves: ['e4'], move: 'e4' }), {
    code: 'bad-move',
    ply: 2,
  });
  await assert.rejects(engine.judgeMove({}), { code: 'bad-move' });
  await assert.rejects(engine.judgeMove(), { code: 'bad-option' });
  const signal = AbortSignal.timeout(20);
  await assert.rejects(engine.judgeMove({ move: 'a3', depth: 99, signal }), {
    name: 'TimeoutError',
  });
  assert.equal((await engine.judgeMove({ move: 'a3', nodes: 1 })).san, 'a3');
});

test('a review is one message to the Worker, and a listener that throws ends it', async (t) => {
  const { mock } = t.mock.method(Worker.prototype, 'postMessage');
  await engine.review({ moves: knightsDance(400), depth: 1 });
  assert.equal(mock.calls.filter(({ arguments: [{ call }] }) => !('ping' in call)).length, 1);
  const onProgress = () => assert.fail('mine');
  await assert.rejects(engine.review({ moves: knightsDance(400), onProgress }), /mine/);
});

test('each move is told as it is judged, and last as the review has it', async () => {
  const [told, order] = [[], []];
  const { moves } = await engine.review({
    moves: ['f3', 'e5', 'g4', 'Qh4#'],
    onMove(move, index) {
      told[index] = move;
      order.push(index);
    },
    onProgress: (done) => order.push(`done ${done}`),
  });
  assert.deepEqual(told, moves);
  assert.ok(order.indexOf(2) < order.indexOf('done 4'), `${order}`);
  assert.deepEqual([moves[3].winPercent.toFixed(1), moves[3].accuracy], ['2.5', 100]);
});

test('in random games each error is explained, and python-chess confirms what is said', async () => {
  const [rules, below, claims] = [await loadRules(), seeded(13), []];
  const shuffled = 'rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w CAca - 0 1';
  for (let round = 0; round < 6; round++) {
    const game = { moves: [], ...(round % 3 === 0 && { fen: shuffled, chess960: true }) };
    while (game.moves.length < 60 && !rules.status(game).outcome) {
      const legal = rules.legalMoves(game);
      game.moves.push(legal[below(legal.length)].uci);
    }
    const reviewed = await engine.review({ ...game, nodes: 1000 });
    for (const { judgement, explanation } of reviewed.moves) {
      assert.equal(Boolean(explanation), !['best', 'good'].includes(judgement));
    }
    claims.push(...claimsOf(game, reviewed));
  }
  assert.deepEqual(refuted(claims), []);

  // The checker can fail.
  const [mate, gain] = ['mateIn', 'material'].map((point) => claims.find((one) => one[point]));
  const forged = [
    { ...mate, line: mate.line.slice(0, -1) },
    { ...gain, material: gain.material + 1 },
    { ...gain, motifs: [{ name: 'smotheredMate', squares: ['a1', 'a2'] }] },
  ];
  assert.equal(refuted(forged).length, forged.length);
});

test('a raw stop ends a review with an error, and not with half a result', async () => {
  const rules = await loadRules();
  const game = { tags: {}, startFen: rules.newGame().fen, moves: [rules.play({}, 'e4')] };
  const annotating = engine.annotate(game, { depth: 99 });
  await new Promise(setImmediate);
  engine.send('stop');
  await assert.rejects(annotating, { name: 'AbortError' });
  game.moves[0].mine = 1;
  assert.equal((await engine.annotate(game, { depth: 1 })).moves[0].mine, 1);
});

test('praise follows the rating: the one given, or else that in the tags', async () => {
  // Réti against Tartakower, Vienna 1910.
  const opening = 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4'.split(' ');
  const judged = (elo) => engine.judgeMove({ moves: opening, move: 'Qd8+', elo });
  const { merit, chance } = await judged(800);
  assert.equal(merit, 'brilliant');
  assert.equal((await judged({ white: 800, black: 2900 })).chance, chance);
  assert.notEqual((await judged({ white: 2900, black: 800 })).chance, chance);

  const rules = await loadRules();
  for await (const { read } of rules.readPgn(`[WhiteElo "800"] ${opening.join(' ')} Qd8+ *`)) {
    const { moves, keyMoments } = await engine.review(read());
    const rated = async (elo) => (await engine.review({ ...read(), elo })).moves[16].chance;
    assert.deepEqual([moves[0].merit, moves[16].chance], ['book', await rated(800)]);
    assert.notEqual(await rated(1500), moves[16].chance);
    assert.ok(keyMoments.includes(16));
    const stored = rules.internal.writeReview(read(), moves).judged;
    assert.deepEqual([stored[16].merit, stored[16].chance], [merit, moves[16].chance]);
    assert.equal(stored[15].explanation.params.move, 'Nxe4');
  }
  for (const elo of [100, '1500', null, { white: 1500 }, { white: 1500, black: 1500, red: 1 }]) {
    await assert.rejects(judged(elo), { code: 'bad-option' });
  }
});
