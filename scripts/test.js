import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAMS, setUpBuild, setUpTests, WASM_TARGET } from './lib/setup.js';
import { find, ROOT, run, say } from './lib/shell.js';
import { buildAll } from './lib/steps.js';

const WASM_CRATES = ['--target', WASM_TARGET, '--package', 'crosier-web-worker'];
const OTHER_WASM_CRATES = ['--package', 'crosier-web-rules', '--package', 'crosier-web-decoder'];
const NO_WARNINGS = ['--all-targets', '--quiet', '--', '--deny', 'warnings'];

setUpBuild();
setUpTests();

say('Checking the format and the lints');
run(['cargo', 'fmt', '--all', '--check']);
run(['npx', 'biome', 'check', '--error-on-warnings']);
run(['cargo', 'clippy', '--workspace', '--all-features', ...NO_WARNINGS]);
run(['cargo', 'clippy', ...WASM_CRATES, ...OTHER_WASM_CRATES, ...NO_WARNINGS]);

await buildAll();
say('Checking the types');
run(['npx', 'tsc', '--strict']);

say('Testing the Rust crates');
run(['cargo', 'test', '--quiet', '--package', 'crosier', '--package', 'crosier-lab']);

say('Testing the wasm build in a Worker');
run(['cargo', 'test', ...WASM_CRATES], {
  CHROMEDRIVER: find('chromedriver'),
  WASM_BINDGEN_TEST_TIMEOUT: '300',
  WASM_BINDGEN_TEST_WEBDRIVER_JSON: writeWebdriverSettings(),
});

say('Testing across the parts');
const tests = readdirSync(join(ROOT, 'tests')).filter((name) => name.endsWith('.test.js'));
// The protocol cases have deadlines, so one file runs at a time.
run([
  'node',
  '--test',
  '--test-concurrency=1',
  '--test-reporter=spec',
  ...tests.map((name) => `tests/${name}`),
]);

function writeWebdriverSettings() {
  // Chromium's sandbox refuses to start as root.
  const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const path = join(ROOT, 'target/webdriver.json');
  mkdirSync(join(ROOT, 'target'), { recursive: true });
  writeFileSync(
    path,
    JSON.stringify({ 'goog:chromeOptions': { binary: find(...PROGRAMS.chromium), args } }),
  );
  return path;
}
