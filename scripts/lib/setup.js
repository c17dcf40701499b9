// Gets the tools that are missing. Each check is quick when there is nothing to do.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  ask,
  attempt,
  CACHE,
  changed,
  fail,
  find,
  memoize,
  putOnPath,
  ROOT,
  run,
  runAsync,
  say,
} from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** Flags in the environment are meant for the native engine. Cargo would take them in place of wasm's own. */
export const NO_RUSTFLAGS = { RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
const OLDEST_RUST = 95;
const CONDA_RUST = '1.96.0';
const PYTHON_CHESS = '2.1.0';

export function setUpLints() {
  if (!ask(['cargo', 'clippy', '--version']) || !ask(['cargo', 'fmt', '--version'])) {
    say('Adding clippy and rustfmt');
    run(['rustup', 'component', 'add', 'clippy', 'rustfmt']);
  }
}

export const setUpPackages = memoize(async () => {
  if (changed('node_modules/.package-lock.json') >= changed('package-lock.json') - 5000) return;
  say('Installing the npm packages');
  await runAsync(['npm', 'ci', '--ignore-scripts', '--include=dev']);
});

function isRustNewEnough() {
  return Number(ask(['rustc', '--version'])?.split('.')[1]) >= OLDEST_RUST;
}

function hasWasmRust() {
  const libraries = ask(['rustc', '--print', 'target-libdir', '--target', WASM_TARGET]);
  return isRustNewEnough() && libraries !== undefined && existsSync(libraries);
}

export function setUpRust() {
  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  if (hasWasmRust()) return;
  if (!existsSync(join(prefix, 'lib/rustlib', WASM_TARGET))) {
    say("Adding Rust's WebAssembly target");
    if (isRustNewEnough() && attempt(['rustup', 'target', 'add', WASM_TARGET])) return;
    say(`Installing Rust ${CONDA_RUST} from conda-forge instead, in ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt(['micromamba', 'create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages]);
  }
  putOnPath(join(prefix, 'bin'));
  if (!hasWasmRust()) {
    fail(
      `install Rust 1.${OLDEST_RUST} or later with rustup, then run: rustup target add ${WASM_TARGET}`,
    );
  }
}

/**
 * Builds one of the Rust programs in `tools/`, and returns its path.
 * @param {string} name
 */
export async function buildTool(name) {
  const what = ['--package', `crosier-${name}`, '--profile', 'tool'];
  await runAsync(['cargo', 'build', '--quiet', ...what, '--target-dir', 'target'], NO_RUSTFLAGS);
  return join(ROOT, 'target/tool', `crosier-${name}${process.platform === 'win32' ? '.exe' : ''}`);
}

/**
 * The names under which each Debian package's program may be found.
 * @type {Record<string, string[]>}
 */
export const PROGRAMS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  'firefox-esr': ['firefox-esr', 'firefox'],
  gcc: ['cc'],
  make: ['make'],
  'python3-pip': ['pip3'],
  valgrind: ['valgrind'],
};

/** @param {string} name A key of `PROGRAMS`. */
export const isMissing = (name) => !find(...PROGRAMS[name]);

/**
 * Installs those of these Debian packages that are missing, on a system that has apt.
 * @param {string[]} names
 */
export function setUpPrograms(names) {
  const missing = names.filter(isMissing);
  if (missing.length === 0 || !find('apt-get')) return;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo'];
  const command = [...sudo, 'apt-get', 'install', ...missing].join(' ');
  say(`The tests need programs that are missing. Running: ${command}`);
  // In a terminal sudo asks for its password, and so gives the chance to refuse.
  if (sudo.length > 0 && !process.stdin.isTTY) sudo.push('-n');
  const apt = [...sudo, 'apt-get', '-y', '-qq'];
  if (attempt([...apt, 'update']))
    attempt([...apt, 'install', ...missing], { DEBIAN_FRONTEND: 'noninteractive' });
}

export function setUpPythonChess() {
  const folder = join(CACHE, `python-chess-${PYTHON_CHESS}`);
  process.env.PYTHONPATH = [folder, process.env.PYTHONPATH].filter(Boolean).join(delimiter);
  if (existsSync(join(folder, 'chess'))) return;
  say(`Installing python-chess, which the tests check against, in ${folder}`);
  run(['python3', '-m', 'pip', 'install', '--quiet', '--target', folder, `chess==${PYTHON_CHESS}`]);
}
