import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Comment } from 'crosier/game';

test('a score is read with or without its depth', () => {
  for (const text of ['0.3', '+0.30', '.3', '0.3,20', '0.3, 20', ' 0.3 , 20 ']) {
    assert.deepEqual(new Comment(`[%eval ${text}]`).score, { type: 'cp', value: 30 }, text);
  }
});
