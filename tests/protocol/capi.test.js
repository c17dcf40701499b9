import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { promisify } from 'node:util';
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

// Each run waits out the library's time limits for several bad bots, so all four wait together.
describe('a C program hosts good and bad bots', { concurrency: true }, () => {
  for (const library of Object.keys(LINKS)) {
    const host = [compile('tests/fixtures/c/host.c', library), NATIVE];
    const commands = { 'at full speed': host, 'clean under valgrind': [...VALGRIND, ...host] };
    for (const [manner, [program, ...args]] of Object.entries(commands)) {
      test(`with the ${library} library, ${manner}`, async () => {
        const options = { cwd: path('tests/fixtures/bots'), timeout: 900_000 };
        assert.equal((await promisify(execFile)(program, args, options)).stdout, 'ok\n');
      });
    }
  }
});

test('the example plays its moves', () => {
  assert.match(
    output([compile('engine/capi/examples/selfplay.c', 'shared'), NATIVE]),
    /^(([a-h][1-8]){2}\n){4}$/,
  );
});
