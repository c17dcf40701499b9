import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fnv1a } from './hash.ts';
import '../../../tests/support/studies.js';

test('ids come from FNV-1a, as its authors publish it', () => {
  assert.deepEqual(
    ['', 'a', 'foobar'].map(fnv1a),
    [0xcbf29ce484222325n, 0xaf63dc4c8601ec8cn, 0x85944171f73967e8n].map((hash) =>
      hash.toString(36),
    ),
  );
});
