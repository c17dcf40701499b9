// The crate as a Rust program gets it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { listRustApi, SNAPSHOT } from '../../scripts/lib/rust-api.js';
import { output, path } from '../support/programs.js';

const TREE = [
  'cargo',
  'tree',
  '--package',
  'crosier',
  '--no-default-features',
  '--edges',
  'normal',
];

test("a library compiles none of the command line's dependencies", () => {
  const tree = (features) => output([...TREE, '--features', features], { cwd: path() });
  const trees = ['cli', 'native'].map(tree);
  for (const name of ['clap', 'ctrlc', 'encoding_rs', 'indicatif', 'jiff', 'shlex']) {
    assert.deepEqual(
      trees.map((crates) => crates.includes(` ${name} v`)),
      [true, false],
    );
  }
});

test('the public API is the recorded one; `npm run rust-api` records a change', async () => {
  const listed = (await listRustApi()).split('\n');
  const recorded = readFileSync(SNAPSHOT, 'utf8').split('\n');
  const added = listed.filter((item) => !recorded.includes(item));
  const removed = recorded.filter((item) => !listed.includes(item));
  assert.deepEqual({ added, removed }, { added: [], removed: [] });
});
