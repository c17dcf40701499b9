// Builds the wasm files, and their JavaScript bindings.

import { join } from 'node:path';
import { setUpProfileMerger, WASM_ENV, WASM_TARGET } from './setup.js';
import { changed, ROOT, run, say } from './shell.js';

const BINDINGS = 'target/bindings';
const TRIAL = 'target/instrumented';
/** What every browser with wasm SIMD has had since 2021. */
const FEATURES = [
  'simd',
  'bulk-memory',
  'sign-ext',
  'mutable-globals',
  'nontrapping-float-to-int',
  'reference-types',
  'multivalue',
];

export const WASM_FILES = [
  { crate: 'worker', profile: 'release', optimization: '-O3', file: 'crosier.wasm' },
  { crate: 'rules', profile: 'small', optimization: '-Oz', file: 'crosier-rules.wasm' },
];
/** It travels inside a script, so that the package's users have no further file to serve. */
export const DECODER = {
  crate: 'decoder',
  profile: 'release',
  optimization: '-O3',
  file: 'decoder.wasm',
};

/**
 * Returns the path of the finished file.
 * @param {(typeof WASM_FILES)[number]} wasm
 */
export function buildWasm({ crate, profile, optimization, file }) {
  say(`Building ${file}`);
  const isProfiled = crate === 'worker' && process.env.PROFILED === '1';
  const compiled = compile(crate, profile, 'target', isProfiled ? profileFlags() : []);
  const finished = join(ROOT, BINDINGS, file);
  if (changed(finished) < changed(compiled)) {
    bind(compiled, BINDINGS);
    const bound = join(BINDINGS, `crosier_web_${crate}_bg.wasm`);
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    run([
      'node',
      'node_modules/binaryen/bin/wasm-opt',
      bound,
      optimization,
      ...features,
      '-o',
      finished,
    ]);
  }
  return finished;
}

/** The compiler's flags for a profile-guided build, after a trial run of the engine. */
function profileFlags() {
  const merger = setUpProfileMerger();
  // The profile finds functions by name, and the unstable flag would change the default names. A
  // profile of the values in them would need the missing runtime.
  const shared = ['-Csymbol-mangling-version=v0', '-Cllvm-args=-disable-vp'];
  const sections = ['start', 'stop'].flatMap((edge) =>
    ['data', 'names'].map((name) => `-Clink-arg=--export=__${edge}___llvm_prf_${name}`),
  );
  const instrumented = compile('worker', 'release', TRIAL, [...shared, ...sections], {
    RUSTC_WRAPPER: join(ROOT, 'scripts/lib/instrument.sh'),
  });
  const counts = join(ROOT, TRIAL, 'engine.profdata');
  if (changed(counts) < changed(instrumented)) {
    say('Recording which paths of the engine are hot');
    bind(instrumented, TRIAL);
    run(['node', 'scripts/lib/record-profile.js', TRIAL]);
    run([merger, 'merge', join(TRIAL, 'engine.proftext'), '--output', counts]);
  }
  return [...shared, `-Cprofile-use=${counts}`];
}

/**
 * Returns the path of the compiler's output.
 * @param {string} crate
 * @param {string} profile
 * @param {string} folder
 * @param {string[]} flags
 * @param {NodeJS.ProcessEnv} [env]
 */
function compile(crate, profile, folder, flags, env) {
  // Panics name their source files, which should not give away where this machine keeps them.
  const home = process.env.CARGO_HOME ?? join(process.env.HOME ?? '', '.cargo');
  const all = [`--remap-path-prefix=${join(home, 'registry/src')}=`, ...flags];
  const config = `target.${WASM_TARGET}.rustflags=${JSON.stringify(all)}`;
  const what = ['--package', `crosier-web-${crate}`, '--profile', profile];
  const where = ['--target', WASM_TARGET, '--target-dir', folder, '--config', config];
  run(['cargo', 'build', '--quiet', ...what, ...where], { ...WASM_ENV, ...env });
  return join(ROOT, folder, WASM_TARGET, profile, `crosier_web_${crate}.wasm`);
}

/** @type {(compiled: string, folder: string) => void} */
function bind(compiled, folder) {
  const flags = ['--target', 'web', '--omit-default-module-path', '--out-dir', folder];
  run(['wasm-bindgen', compiled, ...flags]);
}
