// The parts that `npm test` runs, and what each of them needs.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { NO_RUSTFLAGS, setUpLints, setUpPackages, setUpRust, WASM_TARGET } from './setup.js';
import { ROOT } from './shell.js';
import { buildNative, buildSite, buildSiteWithReference, buildWeb } from './steps.js';

/**
 * @typedef {object} Part
 * @property {string} title
 * @property {string[]} names The words that select it.
 * @property {string[]} programs The Debian packages that it needs.
 * @property {(() => unknown)[]} steps What has to be set up or built first.
 * @property {{ command: string[], env?: NodeJS.ProcessEnv }[]} commands
 * @property {boolean} [hasDeadlines] Whether it fails if an engine answers late.
 * @property {boolean} [runsAlone] Whether it changes files that other parts read.
 */

const TEST_FOLDERS = [
  'tests/protocol',
  'tests/e2e',
  'tests/package',
  'tests/benchmarks',
  'web',
  'www/src',
];

/** A test needs a Debian package if its source holds that package's pattern. */
const PROGRAM_PATTERNS = {
  chromium: /launchChromium/,
  'firefox-esr': /launchFirefox/,
  gcc: /'cc'/,
  make: /\['make'/,
  'python3-pip': /'python3'/,
  valgrind: /'valgrind'/,
};
/**
 * Every test gets the package. It gets one of these builds too if its source holds the pattern.
 * @type {[RegExp, () => unknown][]}
 */
const BUILD_PATTERNS = [
  [/www\/dist/, buildSite],
  [/reference\//, buildSiteWithReference],
  [/\b(NATIVE|ENGINES)\b/, buildNative],
];
/** These files define the names in the patterns, so an import of them says nothing yet. */
const DEFINITIONS = ['browser.js', 'programs.js'].map((name) => join(ROOT, 'tests/support', name));

const NATIVE_CRATES = ['--package=crosier', '--package=crosier-lab'];
const WASM_CRATES = ['worker', 'rules', 'decoder', 'rating'].map(
  (name) => `--package=crosier-web-${name}`,
);
const FUZZ_CRATE = ['--manifest-path', 'engine/fuzz/Cargo.toml'];
const NO_WARNINGS = ['--all-targets', '--quiet', '--', '--deny', 'warnings'];

/** @param {string[]} args */
const clippy = (...args) => ['cargo', 'clippy', ...args, ...NO_WARNINGS];

/**
 * The parts, in the order in which they start.
 * @param {string} [only] A pattern for the names of the tests to run.
 * @returns {Part[]}
 */
export function listParts(only) {
  const cargoTest = ['cargo', 'test', '--quiet', '--no-fail-fast', ...NATIVE_CRATES];
  if (only) cargoTest.push(only);
  return [
    check(
      'lint',
      [setUpRust, setUpLints, setUpPackages],
      [
        { command: ['cargo', 'fmt', '--all', '--check'] },
        { command: ['cargo', 'fmt', ...FUZZ_CRATE, '--check'] },
        { command: ['npx', 'biome', 'check', '--error-on-warnings'] },
        { command: clippy('--workspace', '--all-features') },
        // It takes the crate as a library does, without the feature `cli`.
        { command: clippy('--package', 'crosier-capi') },
        { command: clippy('--target', WASM_TARGET, ...WASM_CRATES), env: NO_RUSTFLAGS },
        // Without its default features it needs no C++ compiler.
        { command: clippy(...FUZZ_CRATE, '--no-default-features', '--target-dir', 'target') },
      ],
    ),
    check('types', [buildWeb], [{ command: ['npx', 'tsc', '--strict'] }]),
    check('rust', [setUpRust], [{ command: cargoTest }]),
    ...TEST_FOLDERS.flatMap(testFilesIn).map((file) => testFile(file, only)),
  ];
}

/**
 * @param {string} name
 * @param {Part['steps']} steps
 * @param {Part['commands']} commands
 * @returns {Part}
 */
function check(name, steps, commands) {
  return { title: name, names: ['quick', name], programs: [], steps, commands };
}

/** @param {string} folder */
function testFilesIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.test.js') && !file.startsWith('web/dist/'))
    .sort();
}

/**
 * @param {string} file
 * @param {string} [only]
 * @returns {Part}
 */
function testFile(file, only) {
  const source = sourceWithSupport(join(ROOT, file));
  const programs = Object.entries(PROGRAM_PATTERNS)
    .filter(([, pattern]) => pattern.test(source))
    .map(([name]) => name);
  const builds = BUILD_PATTERNS.filter(([pattern]) => pattern.test(source)).map(([, step]) => step);
  const needsBrowser = programs.includes('chromium') || programs.includes('firefox-esr');
  const folders = dirname(file)
    .split('/')
    .filter((name) => !['tests', 'src'].includes(name));
  const options = ['--import', 'tsx', '--test-reporter=spec'];
  if (only) options.push(`--test-name-pattern=${only}`);
  return {
    title: file,
    names: [...(needsBrowser ? [] : ['quick']), ...folders, basename(file, '.test.js')],
    programs,
    steps: [buildWeb, ...builds],
    commands: [{ command: [process.execPath, ...options, file] }],
    hasDeadlines: folders.includes('protocol'),
    runsAlone: source.includes('scripts/dev.js'),
  };
}

/**
 * The text of a test file, and of all that it imports from `tests/support/`.
 * @param {string} file
 */
function sourceWithSupport(file) {
  const files = new Set([file]);
  let source = '';
  for (const current of files) {
    const text = readFileSync(current, 'utf8');
    source += text;
    for (const [, route] of text.matchAll(/^(?:import|\}).* '(\..*)';$/gm)) {
      const imported = join(dirname(current), route);
      const isSupport = imported.startsWith(join(ROOT, 'tests/support'));
      if (isSupport && !DEFINITIONS.includes(imported)) files.add(imported);
    }
  }
  return source;
}
