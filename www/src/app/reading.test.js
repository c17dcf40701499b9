import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFen } from './reading.ts';
import '../../../tests/support/studies.js';

test('a pasted FEN is taken for Chess960 only where its castling shows it', () => {
  const cases = {
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1': [true, 'KQkq'],
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w Hf - 0 1': [true, 'Kq'],
    'r3k2r/8/8/8/8/8/8/R4K1R w KQkq - 0 1': [false, 'kq'],
    'r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1': [false, 'KQkq'],
  };
  for (const [text, expected] of Object.entries(cases)) {
    const { fen, chess960 } = readFen(text);
    assert.deepEqual([chess960, fen.split(' ')[2]], expected, text);
  }
});
