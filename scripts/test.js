// npm test [-- PART... [--only PATTERN]]. Each part builds only what it needs.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  PROGRAMS,
  setUpBuild,
  setUpLints,
  setUpTests,
  WASM_ENV,
  WASM_TARGET,
} from './lib/setup.js';
import { fail, find, ROOT, run, say } from './lib/shell.js';
import { buildNative, buildSite, buildWeb } from './lib/steps.js';

const WASM_CRATES = ['--target', WASM_TARGET, '--package', 'crosier-web-worker'];
const OTHER_WASM_CRATES = ['--package', 'crosier-web-rules', '--package', 'crosier-web-decoder'];
const FUZZ_CRATE = ['--manifest-path', 'engine/fuzz/Cargo.toml'];
const NO_WARNINGS = ['--all-targets', '--quiet', '--', '--deny', 'warnings'];

const { positionals: wanted, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' } },
});
const only = values.only ? [values.only] : [];
const files = ['tests/protocol', 'tests/package', 'tests/e2e', 'web', 'www/src'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name}`)
    .filter((file) => file.endsWith('.test.js') && !file.startsWith('web/dist/')),
);
/** @param {string} file */
const namesOf = (file) => [basename(file, '.test.js'), ...file.split('/').slice(1, -1)];
const parts = ['lint', 'types', 'rust', 'wasm', ...new Set(files.flatMap(namesOf))];
/** `site` means each of `site-play`, `site-study` and so on. @type {(word: string, part: string) => boolean} */
const means = (word, part) => part === word || part.startsWith(`${word}-`);
/** @param {string} part */
const isWanted = (part) => wanted.length === 0 || wanted.some((word) => means(word, part));
const unknown = wanted.find((word) => !parts.some((part) => means(word, part)));
if (unknown) fail(`there is no part ${unknown}; choose from: ${parts.join(' ')}`);
const tests = files.filter((file) => namesOf(file).some(isWanted));

if (isWanted('wasm') || tests.length > 0) setUpTests();
if (isWanted('lint')) lint();
if (isWanted('types') || tests.length > 0) await buildWeb();
if (isWanted('types')) checkTypes();
if (isWanted('rust')) testCrates();
if (isWanted('wasm')) testInWorker();
if (tests.length > 0) testAcrossParts();

function lint() {
  setUpBuild();
  setUpLints();
  say('Checking the format and the lints');
  run(['cargo', 'fmt', '--all', '--check']);
  run(['cargo', 'fmt', ...FUZZ_CRATE, '--check']);
  run(['npx', 'biome', 'check', '--error-on-warnings']);
  run(['cargo', 'clippy', '--workspace', '--all-features', ...NO_WARNINGS]);
  // It takes the crate as a library does, without the feature `cli`.
  run(['cargo', 'clippy', '--package', 'crosier-capi', ...NO_WARNINGS]);
  run(['cargo', 'clippy', ...WASM_CRATES, ...OTHER_WASM_CRATES, ...NO_WARNINGS], WASM_ENV);
  say('Compiling the fuzz targets');
  const withoutLibFuzzer = ['--no-default-features', '--target-dir', 'target'];
  run(['cargo', 'clippy', ...FUZZ_CRATE, ...withoutLibFuzzer, ...NO_WARNINGS]);
}

function checkTypes() {
  say('Checking the types');
  run(['npx', 'tsc', '--strict']);
}

function testCrates() {
  say('Testing the Rust crates');
  run(['cargo', 'test', '--quiet', '--package', 'crosier', '--package', 'crosier-lab', ...only]);
}

function testInWorker() {
  setUpBuild();
  say('Testing the wasm build in a Worker');
  run(['cargo', 'test', ...WASM_CRATES, ...only], {
    ...WASM_ENV,
    CHROMEDRIVER: find('chromedriver'),
    WASM_BINDGEN_TEST_TIMEOUT: '300',
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: writeWebdriverSettings(),
  });
}

function testAcrossParts() {
  const sources = tests.map((name) => readFileSync(join(ROOT, name), 'utf8')).join();
  if (/support\/site\.js|www\/dist/.test(sources)) buildSite();
  if (/NATIVE|ENGINES/.test(sources)) buildNative();
  say('Testing across the parts');
  const patterns = only.map((pattern) => `--test-name-pattern=${pattern}`);
  // The protocol cases have deadlines, so one file runs at a time.
  const options = ['--import', 'tsx', '--test', '--test-concurrency=1', '--test-reporter=spec'];
  run(['node', ...options, ...patterns, ...tests]);
}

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
