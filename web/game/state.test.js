import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadRules } from 'crosier/rules';
import { output } from '../../tests/support/programs.js';
import { flagFall } from './state.ts';
import { describeEnding } from './words.ts';

const rules = await loadRules();

const python = (program, input) =>
  JSON.parse(
    output(['python3', '-c', `import chess, json, sys; print(json.dumps(${program}))`], { input }),
  );

test('a fallen flag is a draw just where python-chess finds no mating material', () => {
  const pieces = ['', ...'NBRQPnbrqp'];
  const fenOf = (c2, e2, f2) => {
    const rank = `11${c2 || 1}1${e2 || 1}${f2 || 1}11`.replace(/1+/g, (empty) => empty.length);
    return `7K/k7/8/8/8/8/${rank}/8 b - - 0 1`;
  };
  const valid = pieces.flatMap((a) => pieces.flatMap((b) => pieces.map((c) => fenOf(a, b, c))));
  const drawn = valid.map((fen) => flagFall(rules, { fen }, 'black').result === '1/2-1/2');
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
    assert.equal(describeEnding(rules.status({ fen, moves }).outcome), name);
  }
});
