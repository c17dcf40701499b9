// The crate as a Rust program gets it.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { output, path, readCase } from '../support/programs.js';

const LIBRARY = ['--quiet', '--package', 'crosier', '--no-default-features'];
const cargo = (command, ...args) =>
  output(['cargo', command, ...LIBRARY, ...args], {
    cwd: path(),
    env: { ...process.env, RUSTDOCFLAGS: '--deny warnings' },
  });

test("a library compiles none of the command line's dependencies", () => {
  const tree = (features) => cargo('tree', '--edges', 'normal', '--features', features);
  for (const name of ['clap', 'ctrlc', 'encoding_rs', 'indicatif', 'jiff', 'shlex']) {
    assert.deepEqual(
      [tree('cli'), tree('native')].map((crates) => crates.includes(` ${name} v`)),
      [true, false],
    );
  }
});

test('the documented names are those that were promised', () => {
  const folder = path('target/doc/crosier');
  rmSync(folder, { recursive: true, force: true });
  cargo('doc', '--no-deps', '--features', 'native', '--target-dir', 'target');
  const names = readdirSync(folder, { recursive: true }).flatMap((file) => {
    const [, module = '', name] = file.match(/^(\w+\/)?\w+\.(\w+)\.html$/) ?? [];
    const page = name && readFileSync(`${folder}/${file}`, 'utf8');
    if (!page || page.includes('Redirecting to')) return [];
    const [own] = page.split(/id="(?:trait|synthetic)-implementations"/);
    const members = own.matchAll(/id="(?:method|structfield|variant|associatedconstant)\.(\w+)"/g);
    const listed = [...members].map(([, member]) => member).sort();
    return [[module.replace('/', '::') + name, listed.join(' ')]];
  });
  assert.deepEqual(Object.fromEntries(names), readCase('rust-api.json'));
});
