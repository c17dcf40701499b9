import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { NATIVE, output, path, scratchFolder } from '../support/programs.js';

const RELEASE = path('target/release');
const LINKS = {
  static: [join(RELEASE, 'libcrosier_bot.a'), '-lpthread', '-ldl', '-lm'],
  shared: [`-L${RELEASE}`, `-Wl,-rpath,${RELEASE}`, '-lcrosier_bot'],
};
const VALGRIND = [
  'valgrind',
  '--quiet',
  '--leak-check=full',
  '--error-exitcode=9',
  '--child-silent-after-fork=yes',
];

function compile(source, library) {
  const program = join(scratchFolder(), 'program');
  const flags = ['-Wall', '-Wextra', '-Werror', `-I${path('engine/capi/include')}`];
  output(['cc', ...flags, path(source), ...LINKS[library], '-o', program]);
  return program;
}

for (const library of Object.keys(LINKS)) {
  test(`with the ${library} library, a C program hosts good and bad bots, clean under valgrind`, () => {
    const host = [compile('tests/fixtures/c/host.c', library), NATIVE];
    assert.equal(output(host, { cwd: path('tests/fixtures/bots') }), 'ok\n');
    assert.equal(output([...VALGRIND, ...host], { cwd: path('tests/fixtures/bots') }), 'ok\n');
  });
}

test('the example plays its moves', () => {
  assert.match(
    output([compile('engine/capi/examples/selfplay.c', 'shared'), NATIVE]),
    /^(([a-h][1-8]){2}\n){4}$/,
  );
});
