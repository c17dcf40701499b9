// Builds the wasm files, and their JavaScript bindings.

import { join } from 'node:path';
import { WASM_ENV, WASM_TARGET } from './setup.js';
import { changed, ROOT, run, say } from './shell.js';

const BINDINGS = 'target/bindings';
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
  const compiled = compile(crate, profile);
  const finished = join(ROOT, BINDINGS, file);
  if (changed(finished) < changed(compiled)) {
    const flags = ['--target', 'web', '--omit-default-module-path', '--out-dir', BINDINGS];
    run(['wasm-bindgen', compiled, ...flags]);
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

/**
 * Returns the path of the compiler's output.
 * @param {string} crate
 * @param {string} profile
 */
function compile(crate, profile) {
  // Panics name their source files, which should not give away where this machine keeps them.
  const home = process.env.CARGO_HOME ?? join(process.env.HOME ?? '', '.cargo');
  const flags = [`--remap-path-prefix=${join(home, 'registry/src')}=`];
  const config = `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
  const what = ['--package', `crosier-web-${crate}`, '--profile', profile];
  const where = ['--target', WASM_TARGET, '--target-dir', 'target', '--config', config];
  run(['cargo', 'build', '--quiet', ...what, ...where], WASM_ENV);
  return join(ROOT, 'target', WASM_TARGET, profile, `crosier_web_${crate}.wasm`);
}
