// Builds the wasm files, and their JavaScript bindings.

import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { WASM_TARGET } from './setup.js';
import { ROOT, run, say } from './shell.js';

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
  // Panics name their source files, which should not give away where this machine keeps them.
  const home = process.env.CARGO_HOME ?? join(process.env.HOME ?? '', '.cargo');
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${join(home, 'registry/src')}=`])}`;
  const where = ['--target', WASM_TARGET, '--target-dir', 'target', '--config', flags];
  run([
    'cargo',
    'build',
    '--quiet',
    '--package',
    `crosier-web-${crate}`,
    '--profile',
    profile,
    ...where,
  ]);

  const compiled = join(ROOT, 'target', WASM_TARGET, profile, `crosier_web_${crate}.wasm`);
  const finished = join(ROOT, BINDINGS, file);
  if ((statSync(finished, { throwIfNoEntry: false })?.mtimeMs ?? 0) < statSync(compiled).mtimeMs) {
    mkdirSync(join(ROOT, BINDINGS), { recursive: true });
    run([
      'wasm-bindgen',
      compiled,
      '--target',
      'web',
      '--omit-default-module-path',
      '--out-dir',
      BINDINGS,
    ]);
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
