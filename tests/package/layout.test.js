// The rules of the source's layout, which `docs/architecture.md` gives.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { path } from '../support/programs.js';

const SHARED = ['app', 'storage', 'ui'];

/** Each relative import that leaves its folder. The folder of a file at the root is its own name. */
function importsIn(root) {
  const files = readdirSync(path(root), { recursive: true }).filter((file) =>
    /^(?!dist).*\.tsx?$/.test(file),
  );
  const folderOf = (file) => file.split('/')[0].replace(/\.\w+$/, '');
  return files.flatMap((file) =>
    [...readFileSync(path(root, file), 'utf8').matchAll(/(?:from |import\(?\s?)'(\.[^']*)'/g)]
      .map(([, route]) => posix.join(posix.dirname(file), route))
      .map((target) => ({ file, target, from: folderOf(file), to: folderOf(target) }))
      .filter(({ from, to }) => from !== to),
  );
}

for (const root of ['web', 'www/src']) {
  test(`no imports go in a circle across the folders of ${root}`, () => {
    let edges = importsIn(root);
    assert.ok(edges.length > 50);
    for (let before = Infinity; edges.length < before; ) {
      before = edges.length;
      edges = edges.filter(({ to }) => edges.some(({ from }) => from === to));
    }
    assert.deepEqual(edges, []);
  });
}

test('a feature uses another only through its index', () => {
  const faults = importsIn('www/src').filter(
    ({ file, target, to }) =>
      file.includes('/') && !SHARED.includes(to) && target !== `${to}/index.js`,
  );
  assert.deepEqual(faults, []);
});
