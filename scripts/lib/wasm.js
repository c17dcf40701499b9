// Builds the wasm files, and their JavaScript bindings.

import { join } from 'node:path';
import { buildTool, NO_RUSTFLAGS, setUpPackages, WASM_TARGET } from './setup.js';
import { changed, ROOT, runAsync, say } from './shell.js';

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

/** @typedef {{ crate: string, level: '3' | 'z', file: string }} Wasm */

/** @type {Wasm} */
const ENGINE = { crate: 'worker', level: '3', file: 'crosier.wasm' };
/**
 * The rules are not on any hot path, so they are optimised for size.
 * @type {Wasm}
 */
const RULES = { crate: 'rules', level: 'z', file: 'crosier-rules.wasm' };
/**
 * The decoder is embedded in a script, so that the package's users have no further file to serve.
 * @type {Wasm}
 */
export const DECODER = { crate: 'decoder', level: '3', file: 'decoder.wasm' };
/**
 * The arithmetic of ratings serves only the site, and is no part of the package.
 * @type {Wasm}
 */
const RATING = { crate: 'rating', level: 'z', file: 'rating.wasm' };
/** The files that the package ships as they are. */
export const WASM_FILES = [ENGINE, RULES];

/** @param {Wasm} wasm */
export const finishedPath = ({ file }) => join(ROOT, BINDINGS, file);

export async function buildWasm() {
  say('Building the wasm files');
  const tools = Promise.all([buildTool('bindgen'), setUpPackages()]);
  const finishing = [];
  // Cargo runs one build of a profile at a time. The engine goes first, as wasm-opt takes longest on it.
  for (const group of [
    [ENGINE, DECODER],
    [RULES, RATING],
  ]) {
    await compile(group);
    finishing.push(...group.map((wasm) => tools.then(([bindgen]) => finish(wasm, bindgen))));
  }
  await Promise.all(finishing);
}

/** @param {Wasm[]} group Files with the same level of optimisation. */
function compile(group) {
  // Panics name their source files, which should not give away where this machine keeps them.
  const home = process.env.CARGO_HOME ?? join(process.env.HOME ?? '', '.cargo');
  const flags = [`--remap-path-prefix=${join(home, 'registry/src')}=`];
  const { level } = group[0];
  const settings = [
    `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`,
    // A profile of its own would compile every macro and build script a second time.
    `profile.release.opt-level=${level === 'z' ? '"z"' : level}`,
    // Both groups then share the libraries, of which only the decoder's are on a hot path.
    'profile.release.package."*".opt-level="z"',
    'profile.release.package.encoding_rs.opt-level=3',
    'profile.release.package.chardetng.opt-level=3',
  ].flatMap((setting) => ['--config', setting]);
  const what = group.flatMap(({ crate }) => ['--package', `crosier-web-${crate}`]);
  const where = ['--target', WASM_TARGET, '--target-dir', 'target'];
  return runAsync(
    ['cargo', 'build', '--quiet', '--release', ...what, ...where, ...settings],
    NO_RUSTFLAGS,
  );
}

/**
 * Writes the bindings of a compiled file, and optimises it.
 * @param {Wasm} wasm
 * @param {string} bindgen
 */
async function finish(wasm, bindgen) {
  const name = `crosier_web_${wasm.crate}`;
  const compiled = join(ROOT, 'target', WASM_TARGET, 'release', `${name}.wasm`);
  const finished = finishedPath(wasm);
  if (changed(finished) >= Math.max(changed(compiled), changed(bindgen))) return;
  await runAsync([bindgen, compiled, BINDINGS]);
  const options = [`-O${wasm.level}`, ...FEATURES.map((feature) => `--enable-${feature}`)];
  const bound = join(BINDINGS, `${name}_bg.wasm`);
  await runAsync(['node', 'node_modules/binaryen/bin/wasm-opt', bound, ...options, '-o', finished]);
}
