import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadRules } from 'crosier/rules';
import { output } from '../../tests/support/programs.js';
import { seeded } from '../../tests/support/random.js';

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
    const offered = rules.premoves({ fen: before, chess960 }).moves;
    for (const { uci } of legal)
      assert.ok(offered.includes(uci.replace(/(?<=\d)[rbn]$/, 'q')), `${uci} in ${fen}`);
  }
});

test('a side that plays only the best moves has an accuracy of exactly 100', () => {
  const below = seeded(5);
  const score = () => ({ type: 'cp', value: below(600) - 300 });
  for (let plies = 2; plies < 200; plies++) {
    const best = () => ({
      san: '',
      judgement: 'best',
      score: score(),
      best: { score: score(), pvSan: [] },
    });
    const moves = Array.from({ length: plies }, best);
    assert.deepEqual(rules.internal.accuracy(moves, 'white'), { white: 100, black: 100 });
  }
});
