import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { execute, NATIVE, output, path } from '../support/programs.js';

const MATE_IN_ONE = '1r4k1/8/8/8/8/8/5PPP/6K1 b - -';
const MATED = 'R6k/8/7K/8/8/8/8/8 b - - 0 1';

function analyse(input, ...flags) {
  const { stdout, ...rest } = execute([NATIVE, 'analyse', ...flags], { input });
  return { ...rest, results: (stdout.match(/.+/g) ?? []).map((line) => JSON.parse(line)) };
}

test('results come in order, are the same on any number of threads, and are those of UCI', () => {
  const file = path('engine/src/interface/bench.epd');
  const fens = readFileSync(file, 'utf8').trim().split('\n');
  const { results, status, stderr } = analyse('', file, '--depth=5', '--threads=3');
  assert.deepEqual([status, stderr], [0, `${fens.length}/${fens.length} analysed\n`]);
  assert.deepEqual(analyse('', file, '--depth=5', '--threads=1').results, results);
  const commands = fens.flatMap((fen) => ['ucinewgame', `position fen ${fen}`, 'go depth 5']);
  const answers = output([NATIVE, ...commands]).matchAll(/nodes (\d+) .*\nbestmove (\w+)/g);
  assert.deepEqual(
    results.map(({ line, nodes, move }) => [line, nodes, move ?? '0000']),
    [...answers].map(([, nodes, move], index) => [index + 1, Number(nodes), move]),
  );
});

test('a faulty line spoils no other', () => {
  const lines = [
    `${MATE_IN_ONE} bm Rb1#; id "a; b";`,
    '',
    '# comment',
    '8/8 w',
    'x'.repeat(2e6),
    '\xff',
    MATED,
  ];
  const input = Buffer.from(lines.join('\n'), 'latin1');
  const { results, status, stderr } = analyse(input, '--depth=3', '--lines=2');
  const [first, ranks, long, bytes, last] = results;
  assert.deepEqual(
    results.map(({ line }) => line),
    [1, 4, 5, 6, 7],
  );
  assert.deepEqual(
    [first.id, first.fen, first.move, first.san, first.score, first.wdl.black, first.lines.length],
    ['a; b', `${MATE_IN_ONE} 0 1`, 'b8b1', 'Rb1#', { type: 'mate', value: -1 }, 1, 2],
  );
  assert.match(`${ranks.error} ${long.error} ${bytes.error}`, /8 ranks.*longer than 4096.*8 ranks/);
  assert.deepEqual([last.move, last.score.winner, status], [null, 'white', 1]);
  assert.match(stderr, /^error: standard input, line 4: .*8 ranks/);
});

test('the line breaks and the encodings of other systems give the same results', () => {
  const text = `${MATE_IN_ONE}\n\n${MATED}\n`;
  const { results } = analyse(text, '--depth=2');
  const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  assert.equal(results.length, 2);
  for (const input of [windows, Buffer.from(windows, 'utf16le'), text.replaceAll('\n', '\r')])
    assert.deepEqual(analyse(input, '--depth=2').results, results);
});

test('each result comes before the next line is sent', async () => {
  const child = spawn(NATIVE, ['analyse', '--depth=1'], { stdio: ['pipe', 'pipe', 'ignore'] });
  const lines = createInterface({ input: child.stdout });
  for (const number of [1, 2]) {
    child.stdin.write(`${MATE_IN_ONE}\n`);
    assert.equal(JSON.parse((await once(lines, 'line'))[0]).line, number);
  }
  child.stdin.end();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('what cannot be analysed is refused with its cause', () => {
  for (const [flags, cause] of [
    [['/no/such/file'], /\/no\/such\/file: /],
    [[path('docs')], /docs: /],
    [[], /holds no position/],
    [['--hash=999999999'], /not enough memory/],
    [['--syzygy=no-such-folder'], /no-such-folder/],
  ]) {
    const { status, stderr } = analyse('', ...flags);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});
