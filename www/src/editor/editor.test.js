import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../../tests/support/random.js';
import { rules } from '../app/rules.ts';
import { Editor } from './editor.ts';
import '../../../tests/support/studies.js';

test('the editor offers the castling rights that the rules keep, and no others', () => {
  const below = seeded(3);
  const editor = new Editor();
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

test('the editor says that two kings stand next to each other', () => {
  const editor = new Editor();
  editor.type('8/8/8/3kK3/8/8/8/8 w - - 0 1');
  assert.match(editor.result.value, /the kings stand next to each other/i);
});
