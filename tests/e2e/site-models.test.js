// The site's models, with no page.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadRules } from 'crosier/rules';
import { model, seeded, studyOf } from '../support/models.js';
import { output, path } from '../support/programs.js';

const rules = await loadRules();

const python = (program, input) =>
  JSON.parse(
    output(['python3', '-c', `import chess, json, sys; print(json.dumps(${program}))`], { input }),
  );

function* randomPositions(games) {
  const below = seeded(1);
  for (let game = 0; game < games; game++) {
    const chess960 = game % 2 === 1;
    let fen = rules.chess960Start(chess960 ? below(960) : 518);
    for (
      let legal = rules.legalMoves({ fen, chess960 }), ply = 0;
      legal.length > 0 && ply < 300;
      ply++
    ) {
      const before = fen;
      ({ fen } = legal[below(legal.length)]);
      legal = rules.legalMoves({ fen, chess960 });
      yield { before, fen, chess960, legal };
    }
  }
}

test("the 960 starts are python-chess's", () => {
  const ours = Array.from({ length: 960 }, (_, number) => rules.chess960Start(number));
  assert.deepEqual(ours, python('[chess.Board.from_chess960_pos(n).fen() for n in range(960)]'));
});

test('every move that a reply allows was on offer as a premove', () => {
  for (const { before, fen, chess960, legal } of randomPositions(10)) {
    const offered = model.premoves(before, model.turnOf(fen), chess960).moves;
    for (const { uci } of legal)
      assert.ok(offered.includes(uci.replace(/(?<=\d)[rbn]$/, 'q')), `${uci} in ${fen}`);
    assert.equal(model.placementOf(model.piecesOf(fen)), fen.split(' ')[0]);
  }
});

test('a fallen flag is a draw just where python-chess finds no mating material', () => {
  const pieces = ['', ...'NBRQPnbrqp'];
  const fenOf = (...letters) => {
    const placed = ['c2', 'e2', 'f2'].map((square, index) => [square, letters[index]]);
    const board = new Map([['a7', 'k'], ['h8', 'K'], ...placed.filter(([, letter]) => letter)]);
    return `${model.placementOf(board)} b - - 0 1`;
  };
  const valid = pieces.flatMap((a) => pieces.flatMap((b) => pieces.map((c) => fenOf(a, b, c))));
  const drawn = valid.map((fen) => model.flagFall(rules, { fen }, 'black').result === '1/2-1/2');
  const program =
    '[chess.Board(fen).has_insufficient_material(chess.WHITE) for fen in json.load(sys.stdin)]';
  assert.deepEqual(drawn, python(program, JSON.stringify(valid)));
});

test('each way that the board ends a game is named', () => {
  const endings = {
    'Draw by stalemate': ['k7/8/1K6/8/8/8/8/2Q5 w', 'Qc7'],
    'Draw by insufficient material': ['k7/8/8/8/8/8/r7/K7 w', 'Kxa2'],
    'Draw by the fifty-move rule': ['k7/8/8/8/8/8/8/K6R w - - 99 80', 'Rh2'],
    'White wins by checkmate': ['k7/8/1K6/8/8/8/8/7R w - - 99 80', 'Rh8'],
    'Draw by threefold repetition': [undefined, ...'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'.split(' ')],
  };
  for (const [name, [fen, ...moves]] of Object.entries(endings)) {
    assert.equal(model.describeEnding(rules.status({ fen, moves }).outcome), name);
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
    for (const listed of await model.listGames(
      new Blob([readFileSync(path('tests/fixtures/pgn', name))]),
    )) {
      const game = listed.read();
      const study = new model.Study({ game });
      assert.deepEqual(essence(study.game), essence(game), name);
      assert.deepEqual(
        essence((await model.readLink(await model.gameLink(study))).content.game),
        essence(game),
        name,
      );
    }
  }
});

test('a pasted FEN is taken for Chess960 only where its castling shows it', () => {
  const cases = {
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1': [true, 'KQkq'],
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w Hf - 0 1': [true, 'Kq'],
    'r3k2r/8/8/8/8/8/8/R4K1R w KQkq - 0 1': [false, 'kq'],
    'r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1': [false, 'KQkq'],
  };
  for (const [text, expected] of Object.entries(cases)) {
    const { fen, chess960 } = model.readFen(text);
    assert.deepEqual([chess960, fen.split(' ')[2]], expected, text);
  }
});

test('each clock gains its increment and loses its thought, and a takeback restores both', async (t) => {
  let now = 0;
  t.mock.method(Date, 'now', () => now);
  const timeControl = { baseMs: 60_000, incrementMs: 2000 };
  const game = model.newGame({
    startFen: model.START_FEN,
    chess960: false,
    side: 'white',
    elo: null,
    timeControl,
  });
  const replies = ['e7e5', 'b8c6', 'g8f6'];
  const use = async () => {
    now += 1000;
    return { move: replies.shift() };
  };
  const play = new model.Play(game, { use });
  for (const move of ['e4', 'Nf3', 'Bc4']) {
    now += 5000;
    play.move(move);
    await new Promise(setImmediate);
  }
  assert.deepEqual(play.now.clocks, { white: 54_000, black: 62_000 });
  play.takeBack();
  assert.deepEqual([play.now.moves.length, play.now.clocks], [4, { white: 57_000, black: 61_000 }]);
  now += 57_000;
  play.move('d4');
  assert.deepEqual(
    [play.now.moves.length, play.now.ending],
    [4, { result: '0-1', reason: 'time' }],
  );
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

test('the engine takes a level draw from move 30, wherever the game began', async () => {
  const level = { use: async () => ({ move: 'a1a2', score: { type: 'cp', value: 0 } }) };
  const acceptsAt = (move) => {
    const startFen = `r3k3/8/8/8/8/8/8/R3K3 w - - 0 ${move}`;
    const terms = { startFen, chess960: false, side: 'white', elo: null, timeControl: null };
    return model.acceptsDraw(level, model.newGame(terms));
  };
  assert.deepEqual(await Promise.all([1, 29, 30, 80].map(acceptsAt)), [false, false, true, true]);
});
