// The commands that contributors run.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { execute, output, path, scratchFolder } from '../support/programs.js';

/** Runs the tests of some parts as an ordinary user, whose system has only these programs. */
function testWith(programs, ...parts) {
  const folder = scratchFolder();
  for (const name of programs)
    writeFileSync(join(folder, name), '#!/bin/sh\necho "called with $*"; exit 1', { mode: 0o755 });
  const asUser = ['--import', 'data:text/javascript,process.getuid = () => 1000'];
  return execute([process.execPath, ...asUser, path('scripts/test.js'), ...parts], {
    env: { PATH: folder },
  });
}

test('the packages are named before sudo is used', () => {
  const { status, stderr } = testWith(['sudo', 'apt-get'], 'capi');
  assert.match(stderr, /^.*sudo apt-get install gcc valgrind\ncalled with .*\n.*needs .*valgrind/);
  assert.equal(status, 1);
});

test('without apt, a test asks only for the programs that it uses', () => {
  const { status, stderr } = testWith(['sudo'], 'match', 'surroundings');
  assert.match(stderr, /match.test.js needs .*: python3-pip$/m);
  assert.match(stderr, /surroundings.test.js needs .*: chromium$/m);
  assert.doesNotMatch(stderr, /valgrind|firefox|called with/);
  assert.equal(status, 1);
});

test('a part that does not exist is refused, with those that do', () => {
  const { status, stderr } = execute([process.execPath, path('scripts/test.js'), 'site', 'sit']);
  assert.match(stderr, /^error: there is no part sit; choose from: quick lint .* site-play /);
  assert.equal(status, 1);
});

test('compiler flags in the environment leave the wasm files as they are, with SIMD', () => {
  const script = `
    import { createHash } from 'node:crypto';
    import { readFileSync } from 'node:fs';
    import { buildWasm, DECODER, finishedPath, WASM_FILES } from './scripts/lib/wasm.js';
    await buildWasm();
    for (const wasm of [DECODER, ...WASM_FILES])
      console.log(createHash('sha256').update(readFileSync(finishedPath(wasm))).digest('hex'));`;
  const hashesUnder = (flags) =>
    output([process.execPath, '--input-type=module', '--eval', script], {
      cwd: path(),
      env: { ...process.env, ...flags },
    });
  const usual = hashesUnder({});
  for (const name of ['RUSTFLAGS', 'CARGO_ENCODED_RUSTFLAGS'])
    assert.equal(hashesUnder({ [name]: '-Dwarnings' }), usual, name);
});
