import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGINE_FILES, kilobytes } from './support/downloads.js';

/** What Stockfish 19 lite takes. */
const MAX_ENGINE_KILOBYTES = 1090;

test('the engine, with all that it loads, stays under its limit with brotli', (t) => {
  const size = kilobytes(ENGINE_FILES);
  t.diagnostic(`${size} KB`);
  assert.ok(size < MAX_ENGINE_KILOBYTES, `${size} KB`);
});
