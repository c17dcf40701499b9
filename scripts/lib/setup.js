// Gets the tools that are missing. Each check is quick when there is nothing to do.

import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ask, attempt, CACHE, changed, fail, find, putOnPath, ROOT, run, say } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** Flags in the environment are meant for this machine, and cargo would take them in place of wasm's own. */
export const WASM_ENV = { RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
const OLDEST_RUST = 95;
const CONDA_RUST = '1.96.0';

export function setUpBuild() {
  setUpPackages();
  setUpRust();
  setUpWasmBindgen();
}

export function setUpLints() {
  if (!ask(['cargo', 'clippy', '--version']) || !ask(['cargo', 'fmt', '--version'])) {
    say('Adding clippy and rustfmt');
    run(['rustup', 'component', 'add', 'clippy', 'rustfmt']);
  }
}

export function setUpTests() {
  setUpPrograms();
  setUpPythonChess();
}

function setUpPackages() {
  if (changed('node_modules/.package-lock.json') >= changed('package-lock.json') - 5000) return;
  say('Installing the npm packages');
  run(['npm', 'ci', '--ignore-scripts', '--include=dev']);
}

function isRustNewEnough() {
  return Number(ask(['rustc', '--version'])?.split('.')[1]) >= OLDEST_RUST;
}

function hasWasmRust() {
  const libraries = ask(['rustc', '--print', 'target-libdir', '--target', WASM_TARGET]);
  return isRustNewEnough() && libraries !== undefined && existsSync(libraries);
}

function setUpRust() {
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

function setUpWasmBindgen() {
  const version = readFileSync(join(ROOT, 'Cargo.toml'), 'utf8').match(
    /wasm-bindgen = "=(.+)"/,
  )?.[1];
  const prefix = join(CACHE, `wasm-bindgen-${version}`);
  putOnPath(join(prefix, 'bin'));
  if (ask(['wasm-bindgen', '--version']) === `wasm-bindgen ${version}`) return;
  say(`Building wasm-bindgen ${version} in ${prefix}; this takes a few minutes, once`);
  // Unoptimised, it builds several times faster, and still runs in a second or two.
  run(['cargo', 'install', `wasm-bindgen-cli@${version}`, '--root', prefix], {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: '0',
  });
}

/** The names under which each Debian package's program may be found. */
export const PROGRAMS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  'chromium-driver': ['chromedriver'],
  'firefox-esr': ['firefox-esr', 'firefox'],
  gcc: ['cc'],
  make: ['make'],
  'python3-pip': ['pip3'],
  valgrind: ['valgrind'],
};

function setUpPrograms() {
  const missing = Object.entries(PROGRAMS).flatMap(([name, programs]) =>
    find(...programs) ? [] : [name],
  );
  if (missing.length === 0) return;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo'];
  const command = [...sudo, 'apt-get', 'install', ...missing].join(' ');
  say(`The tests need programs that are missing. Running: ${command}`);
  // In a terminal sudo asks for its password, and so gives the chance to refuse.
  if (sudo.length > 0 && !process.stdin.isTTY) sudo.push('-n');
  const apt = [...sudo, 'apt-get', '-y', '-qq'];
  const isInstalled =
    attempt([...apt, 'update']) &&
    attempt([...apt, 'install', ...missing], { DEBIAN_FRONTEND: 'noninteractive' });
  if (!isInstalled)
    fail(`the tests need these on the PATH, by their Debian names: ${missing.join(' ')}`);
}

export function setUpPythonChess() {
  const folder = join(CACHE, 'python');
  process.env.PYTHONPATH = [folder, process.env.PYTHONPATH].filter(Boolean).join(delimiter);
  if (ask(['python3', '-c', 'import chess']) !== undefined) return;
  say(`Installing python-chess, which the tests check against, in ${folder}`);
  run(['python3', '-m', 'pip', 'install', '--quiet', '--target', folder, 'chess']);
}
