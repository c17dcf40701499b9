import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';

export const path = (...parts) => join(ROOT, ...parts);
export const NATIVE = path('target/release/crosier');
export const ENGINES = { native: [NATIVE], wasm: [process.execPath, path('web/dist/cli.js')] };

export const readCase = (name) => JSON.parse(readFileSync(path('tests/fixtures', name), 'utf8'));

export function execute([program, ...args], options = {}) {
  return spawnSync(program, args, {
    encoding: 'utf8',
    timeout: 900_000,
    maxBuffer: 2 ** 26,
    ...options,
  });
}

/** The output of a command that must succeed. */
export function output(command, options) {
  const { status, stdout, stderr, error } = execute(command, options);
  assert.equal(status, 0, `${command.join(' ')}\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

const scratch = mkdtempSync(join(tmpdir(), 'crosier-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder, which is removed when the process ends. */
export const scratchFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** The blocks of code in one language on a page of the docs. */
export function examplesIn(page, language) {
  const blocks = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms');
  return [...readFileSync(path(page), 'utf8').matchAll(blocks)].map(([, code]) => code);
}
