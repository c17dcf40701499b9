// Running other programs. These scripts use only Node's own modules until the packages are set up.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Tools that take long to get are kept here, for every clone. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'crosier');

/** @type {import('node:child_process').ChildProcess[]} */
const children = [];
process.on('exit', () => {
  for (const child of children) child.kill();
});

/** @param {string} message */
export function say(message) {
  console.error(`==> ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/**
 * A command runs in the project's root. Its output goes to standard error, because `npm pack` keeps
 * standard output for itself.
 * @param {string} program
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {import('node:child_process').SpawnOptions}
 */
function spawnOptions(program, env) {
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program);
  return { cwd: ROOT, stdio: [0, 2, 2], env: { ...process.env, ...env }, shell };
}

/**
 * Runs a command, and says whether it succeeded.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function attempt([program, ...args], env) {
  return spawnSync(program, args, spawnOptions(program, env)).status === 0;
}

/**
 * Runs a command, and ends the script if it fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, env) {
  if (!attempt(command, env)) fail(`${command.join(' ')} failed`);
}

/**
 * Like `run`, but other work can go on meanwhile.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function runAsync([program, ...args], env) {
  const [status] = await once(launch([program, ...args], env), 'exit');
  if (status !== 0) fail(`${[program, ...args].join(' ')} failed`);
}

/**
 * Starts a command, and stops it if the script ends first.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export function launch([program, ...args], env, options) {
  const child = spawn(program, args, { ...spawnOptions(program, env), ...options });
  children.push(child);
  return child;
}

/**
 * Wraps a step that several others need, so that it runs only once.
 * @template T
 * @param {() => Promise<T>} step
 */
export function memoize(step) {
  /** @type {Promise<T> | undefined} */
  let result;
  return () => (result ??= step());
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string[]} command
 */
export function ask([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The path of the first of these programs that is installed.
 * @param {string[]} names
 */
export function find(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {string} folder */
export function putOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * When a file was last written, or 0 if it is missing.
 * @param {string} path
 */
export function changed(path) {
  return statSync(resolve(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
