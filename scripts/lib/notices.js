// The copyright notices that the licences of libraries require of a build that holds them.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ask, fail } from './shell.js';

export const NOTICES_FILE = 'third-party-notices.txt';

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const RULE = `\n\n${'='.repeat(80)}\n\n`;
const INTRODUCTION = `Crosier's own code is under the MIT licence or the Apache License 2.0, as you choose.
It comes with the following work of others.`;

/** These have no folder of their own to take a notice from. */
const PIECES = `The chess pieces (CC-BY-SA-3.0)

By Cburnett and Rfc1394 of Wikimedia Commons, adapted by shaack for cm-chessboard.
https://creativecommons.org/licenses/by-sa/3.0/`;
const RUST = `The Rust standard library (MIT OR Apache-2.0)

Copyright (c) The Rust Project Contributors. Crosier takes it under the Apache License 2.0.
https://www.apache.org/licenses/LICENSE-2.0`;

/**
 * A notice for each npm package that one of these files belongs to.
 * @param {string[]} files
 */
export function packageNotices(files) {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  return [...folders].map((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const authors = [manifest.author?.name ?? manifest.author ?? []].flat();
    return noticeOf({ ...manifest, authors }, folder);
  });
}

/**
 * A notice for each crate that is linked into one of ours.
 * @param {string[]} crates
 * @param {string} target
 */
export function crateNotices(crates, target) {
  const linked = cargo([
    ...['tree', '--target', target, '--edges', 'normal,no-proc-macro', '--prefix', 'none'],
    ...crates.flatMap((name) => ['--package', name]),
  ]);
  const names = new Set(linked.split('\n').map((line) => line.split(' ', 2).join(' ')));
  /** @type {{ packages: (Library & { source?: string, manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo(['metadata', '--format-version', '1', '--filter-platform', target]),
  );
  return packages
    .filter(({ name, version, source }) => source && names.has(`${name} v${version}`))
    .map((crate) => noticeOf(crate, dirname(crate.manifest_path)));
}

/** @param {string[]} notices */
export function writeNotices(notices) {
  const sorted = [...new Set(notices)].sort();
  return `${[INTRODUCTION, PIECES, RUST, ...sorted].join(RULE)}\n`;
}

/**
 * The libraries' notices in a text of `writeNotices`.
 * @param {string} text
 */
export function readNotices(text) {
  const fixed = [INTRODUCTION, PIECES, RUST];
  return text
    .trimEnd()
    .split(RULE)
    .filter((notice) => !fixed.includes(notice));
}

/** @typedef {{ name: string, version: string, license: string, authors: string[] }} Library */

/**
 * @param {Library} library
 * @param {string} folder
 */
function noticeOf({ name, version, license, authors }, folder) {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').replaceAll('\r', '').trim());
  const credit = authors.length > 0 ? [`By ${authors.join(', ')}`] : [];
  return [`${name} ${version} (${license})`, ...credit, ...texts].join('\n\n');
}

/** @param {string[]} args */
function cargo(args) {
  return ask(['cargo', ...args, '--locked']) ?? fail(`cargo ${args.join(' ')} failed`);
}
