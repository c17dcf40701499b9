import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CrosierError } from 'crosier';
import { loadRules } from 'crosier/rules';
import { readCase } from '../support/programs.js';

const rules = await loadRules();

test('pasted FENs become canonical, or are refused', () => {
  for (const { id, input, expect } of readCase('fen.json')) {
    if (expect) assert.equal(rules.normalizeFen(input), expect, id);
    else assert.throws(() => rules.normalizeFen(input), CrosierError, id);
  }
});

test('moves are listed, played and judged', () => {
  assert.equal(rules.legalMoves().length, 20);
  const castle = { fen: '4k3/8/8/8/8/8/8/4K2R w K' };
  assert.deepEqual(rules.play(castle, 'O-O'), {
    uci: 'e1g1',
    san: 'O-O',
    fen: '4k3/8/8/8/8/8/8/5RK1 b - - 1 1',
    from: 'e1',
    to: 'g1',
    piece: 'king',
  });
  assert.equal(rules.play({ ...castle, chess960: true }, 'O-O').uci, 'e1h1');
  assert.throws(() => rules.play({ moves: ['e4'] }, 'Ke7'), { code: 'bad-move', ply: 2 });
  assert.deepEqual(rules.status(), { turn: 'white', check: false, outcome: null });
  const mate = { turn: 'white', check: true, outcome: { result: '0-1', reason: 'checkmate' } };
  assert.deepEqual(rules.status({ moves: ['f3', 'e5', 'g4', 'Qh4'] }), mate);
});

test('a FEN shows Chess960 only by its castling', () => {
  const cases = {
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq': true,
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w Hf': true,
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w -': false,
    'r3k2r/8/8/8/8/8/8/R4K1R w KQkq': false,
    'r3k2r/8/8/8/8/8/8/R3K2R w HAha': false,
    nonsense: false,
  };
  for (const [fen, expected] of Object.entries(cases))
    assert.equal(rules.isChess960(fen), expected, fen);
});
