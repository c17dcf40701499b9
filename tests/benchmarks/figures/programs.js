// The programs that the figures run: our engines, and the opponents.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, find, ROOT, run } from '../../../scripts/lib/shell.js';
import { ENGINES, output } from '../../support/programs.js';

export const LITE_FILES = ['js', 'wasm'].map((type) => `stockfish-19-lite-single.${type}`);

/** A file of Stockfish 19. It is large and under the GPL, so it is fetched only for this. */
export function stockfishFile(name) {
  const prefix = join(CACHE, 'stockfish-19');
  if (!existsSync(prefix))
    run(['npm', 'install', '--prefix', prefix, '--ignore-scripts', 'stockfish@19.0.0']);
  return join(prefix, 'node_modules/stockfish/bin', name);
}

/** Debian keeps engines in a folder that is often not on the path. */
export function installed(name) {
  const program = find(name) ?? `/usr/games/${name}`;
  if (!existsSync(program)) throw new Error(`put ${name} on the PATH`);
  return program;
}

/** The command line of `native`, `wasm`, `lite` or `ethereal`. */
export function commandOf(name) {
  if (name === 'lite') return [process.execPath, stockfishFile(LITE_FILES[0])];
  return name === 'ethereal' ? [installed('ethereal-chess')] : ENGINES[name];
}

/** A command as one argument of another. */
export const quoted = (command) => command.map((word) => JSON.stringify(word)).join(' ');

/** The output of a command that may take hours, and shows its progress meanwhile. */
export const outputOfLong = (command, input) =>
  output(command, { input, cwd: ROOT, timeout: 0, stdio: ['pipe', 'pipe', 'inherit'] });
