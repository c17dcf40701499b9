import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ENGINE_FILES, kilobytes } from '../support/downloads.js';

/** The limits are the kilobytes that Stockfish 19 lite takes. */
const ENCODINGS = [
  ['brotli', brotliCompressSync, 1090],
  ['gzip', gzipSync, 1196],
];

for (const [name, compress, limit] of ENCODINGS) {
  test(`the engine, with all that it loads, stays under its limit with ${name}`, (t) => {
    const size = kilobytes(ENGINE_FILES, compress);
    t.diagnostic(`${size} KB`);
    assert.ok(size < limit, `${size} KB`);
  });
}
