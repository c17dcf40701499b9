// The rules as those who come from chess.js use them, and the loop that runs a game.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'crosier';
import { engineOpponent, GameLoop, startGame } from 'crosier/game';
import { findOpening } from 'crosier/openings';
import { loadRules } from 'crosier/rules';
import { output, path } from '../support/programs.js';
import { seeded } from '../support/random.js';

const rules = await loadRules();
const SHUFFLED = 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1';

async function read(pgn) {
  for await (const listed of rules.readPgn(pgn)) return listed.read();
}

test('random games agree with python-chess, read back the same, and are undone exactly', async () => {
  const [below, games, ours] = [seeded(7), [], []];
  for (let round = 0; round < 8; round++) {
    const chess960 = round % 2 === 1;
    const fen = rules.chess960Start(chess960 ? below(960) : 518);
    const [game, steps, facts] = [rules.newGame({ fen, chess960 }), [], []];
    while (!game.outcome && steps.length < 250) {
      const legal = game.legalMoves();
      const { from, to, promotion, uci } = legal[below(legal.length)];
      const move = game.play({ from, to, promotion });
      const square = 'abcdefgh'[below(8)] + (1 + below(8));
      const piece = game.pieceAt(square);
      steps.push([uci, square]);
      facts.push([
        ...[
          move.piece,
          move.captured ?? null,
          move.promotion ?? null,
          game.check,
          game.outcome !== null,
        ],
        piece ? `${piece.color} ${piece.role}` : null,
        game.attackers(square, 'white').sort(),
        game.legalMoves(square).length,
      ]);
    }
    const { history } = game;
    assert.deepEqual((await read(game.pgn())).moves, history);
    for (const move of history.toReversed()) assert.equal(game.undo(), move);
    assert.deepEqual(
      [game.undo(), game.fen, game.history, game.outcome],
      [undefined, fen, [], null],
    );
    games.push({ fen, chess960, steps });
    ours.push(facts);
  }
  const input = JSON.stringify(games);
  assert.deepEqual(
    ours,
    JSON.parse(output(['python3', path('tests/support/python/describe_games.py')], { input })),
  );
});

test('a needless promotion is ignored, a missing one is not, and a faulty move changes nothing', () => {
  const game = rules.newGame({ fen: '4k3/P7/8/8/8/8/4P3/4K3 w', moves: ['e2e4q'] });
  game.play({ from: 'e8', to: 'e7', promotion: 'queen' });
  const { fen } = game;
  const faulty = ['a7a8', 'e4e6q', 'Ke3', null, {}, { from: 'a7', to: 'a8', promotion: 'duke' }];
  for (const move of faulty) assert.throws(() => game.play(move), { code: 'bad-move', ply: 3 });
  assert.deepEqual([game.fen, game.history.map(({ uci }) => uci)], [fen, ['e2e4', 'e8e7']]);
  assert.equal(game.play({ from: 'a7', to: 'a8', promotion: 'n' }).san, 'a8=N');
  for (const call of [
    () => game.pieceAt('i9'),
    () => game.attackers('e4', 'w'),
    () => rules.chess960Start(960),
  ])
    assert.throws(call, { code: 'bad-option' });
});

test('a repetition counts across undo, and the PGN has the result', () => {
  const game = rules.newGame({ moves: 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'.split(' ') });
  assert.equal(game.outcome.reason, 'repetition');
  const last = game.undo();
  assert.equal(game.outcome, null);
  game.play(last);
  assert.match(game.pgn({ White: 'Ann' }), /White "Ann".*Ng8 1\/2-1\/2/s);
});

test('a game knows that it is Chess960, and is reviewed as it is', async (t) => {
  const game = await read(`[FEN "${SHUFFLED}"]\n\n1. O-O O-O *`);
  assert.deepEqual([game.chess960, (await read('1. e4')).chess960], [true, undefined]);
  assert.ok(rules.isChess960({ tags: {}, startFen: SHUFFLED, moves: [] }));
  assert.match(rules.writePgn({ ...game, tags: {} }), /Variant "Chess960".*O-O O-O/s);
  assert.equal(rules.newGame({ fen: SHUFFLED }).play('O-O').to, 'g1');
  const engine = await createEngine();
  t.after(() => engine.terminate());
  const { moves } = await engine.review({ ...game, depth: 1 });
  assert.deepEqual(
    moves.map(({ san }) => san),
    ['O-O', 'O-O'],
  );
});

test('an opening is found by its position, whatever the order of the moves', () => {
  const of = (line) => findOpening(rules.newGame({ moves: line.split(' ') }).history);
  assert.deepEqual(
    [of('e4 c5 Ke2 h5').eco, of('c4 e6 d4 d5').name],
    ['B20', "Queen's Gambit Declined"],
  );
  assert.equal(findOpening('8/8/8/8/8/8/8/8 w'), undefined);
});

test('the loop drops an answer for a position that is gone, and goes on after a failure', async () => {
  const [asked, errors] = [[], []];
  const black = { move: (_, signal) => new Promise((resolve) => asked.push({ resolve, signal })) };
  const onError = ({ code }) => errors.push(code);
  const loop = new GameLoop({ rules, game: startGame(rules), opponents: { black }, onError });
  const then = (action) => new Promise((resume) => setImmediate(resume, action));
  await then(loop.play('e4'));
  loop.takeBack();
  await then(loop.play('d4'));
  await then(asked[0].resolve('e5'));
  await then(asked[1].resolve('Ke7'));
  await then(loop.resume());
  await then(asked[2].resolve({ from: 'd7', to: 'd5' }));
  assert.deepEqual(
    [loop.game.moves.map(({ san }) => san), errors, asked[0].signal.aborted],
    [['d4', 'd5'], ['bad-move'], true],
  );
});

test('a level is told the clock less a reserve, so that it does not lose on time', async () => {
  const game = startGame(rules, { timeControl: { baseMs: 9000, incrementMs: 10 } });
  const engine = { bestMove: (request) => Promise.reject(request) };
  await assert.rejects(engineOpponent(engine, { elo: 3000 }).move(game), {
    elo: 3000,
    clock: { white: 3000, black: 9000, increment: 10 },
  });
});

test('a flag falls with nobody looking', async () => {
  const game = startGame(rules, { timeControl: { baseMs: 20, incrementMs: 0 } });
  const ending = await new Promise((resolve) => {
    const loop = new GameLoop({ rules, game, onChange: ({ ending }) => ending && resolve(ending) });
    for (const move of ['e4', 'e5']) loop.play(move);
  });
  assert.deepEqual(ending, { result: '0-1', reason: 'time' });
});

test('premoves build on each other, are played in turn, and end at the first that is illegal', () => {
  const loop = new GameLoop({ rules, game: startGame(rules) });
  const sans = () => loop.game.moves.map(({ san }) => san).join(' ');
  loop.play('e4');
  for (const uci of ['g1f3', 'f1c4', 'e1g1', 'f1e1', 'a1h8', 'e1e8', 'a2a3']) loop.premove(uci);
  assert.deepEqual(loop.premoves, ['g1f3', 'f1c4', 'e1g1', 'f1e1', 'e1e8', 'a2a3']);
  const { fen } = rules.premoves({ fen: loop.fen }, loop.premoves.slice(0, 4));
  assert.equal(fen, 'rnbqkbnr/pppppppp/8/8/2B1P3/5N2/PPPP1PPP/RNBQR1K1 b');
  for (const reply of ['e5', 'Nc6', 'Bc5', 'd6', 'Nf6']) loop.play(reply);
  assert.deepEqual([sans(), loop.premoves], ['e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 Re1 Nf6', []]);

  loop.play('c3');
  loop.premove('d2d4');
  loop.takeBack();
  assert.deepEqual(loop.premoves, []);
});
