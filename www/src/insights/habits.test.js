import assert from 'node:assert/strict';
import { test } from 'node:test';
import { habitOf } from './habits.ts';
import '../../../tests/support/studies.js';

const threat = (params) => ({ reason: 'threat', params });

test('an error belongs to the habit that its explanation shows, or to none', () => {
  for (const [kind, names, rest, habit] of [
    ['allowed', ['hangingPiece'], { material: 3 }, 'allowed hanging'],
    ['allowed', ['hangingPiece'], { material: 1, line: Array(1) }, 'allowed pawn'],
    ['allowed', [], { material: 1, line: Array(7) }, undefined],
    ['missed', ['fork', 'pin'], { material: 2 }, 'missed fork'],
    ['allowed', ['deflection', 'backRankMate'], { mateIn: 2 }, 'allowed backRank'],
    ['missed', ['backRankMate'], { mateIn: 1 }, 'missed mate'],
    ['allowed', [], { material: 2, line: Array(3) }, 'allowed material'],
    ['allowed', [], { reason: 'material', material: 6, line: Array(2) }, 'allowed hanging'],
    ['allowed', ['fork'], threat({ wording: 'ignoresTactic' }), 'ignored threat'],
    ['missed', [], threat({ wording: 'threatens', piece: 'pawn' }), 'missed threat'],
    ['allowed', [], threat({ wording: 'letsTake', piece: 'pawn' }), 'allowed pawn'],
    ['missed', [], threat({ wording: 'passesUp', piece: 'rook' }), 'missed hanging'],
    ['allowed', [], { reason: 'draw' }, 'allowed draw'],
    ['missed', [], { reason: 'castling' }, 'exposed king'],
    ['allowed', ['pin'], { reason: 'none' }, undefined],
    ['allowed', [], { reason: 'constructor' }, undefined],
    ['allowed', [], { mateIn: 14 }, undefined],
    ['missed', [], {}, undefined],
  ])
    assert.equal(habitOf({ kind, motifs: names.map((name) => ({ name })), ...rest }), habit);
});
