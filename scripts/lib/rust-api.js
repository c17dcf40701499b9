// Lists the crate's public API, which a test compares with a snapshot.

import { join } from 'node:path';
import { buildTool, setUpRust } from './setup.js';
import { ask, fail, ROOT, runAsync } from './shell.js';

export const SNAPSHOT = join(ROOT, 'tests/fixtures/rust-api.txt');

/** Rustdoc's JSON is not stable yet. This allows it on a stable compiler, for our crate only. */
const ALLOW_JSON = { RUSTC_BOOTSTRAP: 'crosier' };
/** Some build scripts watch that variable, so a shared folder would be rebuilt again and again. */
const FOLDER = 'target/rust-api';

const LIBRARY = ['--package', 'crosier', '--lib', '--no-default-features', '--features', 'native'];
const AS_JSON = ['--deny', 'warnings', '-Zunstable-options', '--output-format', 'json'];

export async function listRustApi() {
  setUpRust();
  const rustdoc = ['cargo', 'rustdoc', '--quiet', '--profile', 'tool', '--target-dir', FOLDER];
  const [tool] = await Promise.all([
    buildTool('public-api'),
    runAsync([...rustdoc, ...LIBRARY, '--', ...AS_JSON], ALLOW_JSON),
  ]);
  const list = ask([tool, `${FOLDER}/doc/crosier.json`]);
  if (!list) fail("cannot read rustdoc's JSON; a newer Rust may need a newer public-api in tools/");
  return `${list}\n`;
}
