// The starter bots, and what the author of a faulty bot is told.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { examplesIn, execute, NATIVE, output, path, scratchFolder } from '../support/programs.js';

const example = (name) => path('examples/bots', name);
const quoted = (command) => command.map((word) => JSON.stringify(word)).join(' ');

/** Each starter's command, after it has been built. */
const STARTERS = {
  Python: () => ['python3', example('bot.py')],
  JavaScript: () => [process.execPath, example('bot.js')],
  C() {
    const program = join(scratchFolder(), 'bot');
    output(['cc', '-Wall', '-Wextra', '-Werror', example('bot.c'), '-o', program]);
    return [program];
  },
  Rust() {
    output(['cargo', 'build', '--package=starter-bot', '--profile=tool'], { cwd: path() });
    return [path('target/tool/starter-bot')];
  },
};

/** Positions in which a bot that prefers captures has one answer, if it has followed the moves. */
const ANSWERS = [
  ['k2r4/8/8/8/8/8/5PPP/4K2R w K - 0 1', 'e1g1 d8d1', 'f1d1'],
  ['r3k3/ppp5/8/8/8/8/8/K3R3 b q - 0 1', 'e8d7 e1e7', 'd7e7'],
  ['r3k3/ppp5/8/8/8/8/8/K6R b q - 0 1', 'e8c8 h1h8', 'd8h8'],
  ['k7/4p3/8/3P4/8/8/8/K7 b - - 0 1', 'e7e5 d5e6 a8b8 e6e7 b8c7 e7e8n c7d7 a1b1', 'd7e8'],
  ['8/8/8/2k5/3Pp3/2P5/8/K7 b - d3 0 1', 'e4d3 a1b1 c5c4 b1a1', 'c4c3'],
  ['7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', '', '0000'],
];

for (const [language, build] of Object.entries(STARTERS)) {
  test(`the starter in ${language} follows special moves, and plays whole games`, () => {
    const command = build();
    const lines = ANSWERS.flatMap(([fen, moves]) => [
      `fen ${fen}`,
      ...(moves.match(/\w+/g) ?? []).map((move) => `move ${move}`),
      'get move',
    ]);
    const answers = output(command, { input: `${lines.join('\n')}\nquit\n` });
    assert.deepEqual(
      answers.trimEnd().split('\n'),
      ANSWERS.map(([, , answer]) => answer),
    );
    const summary = output([NATIVE, 'match', `bot:${quoted(command)}`, 'level:400', '--games=6']);
    assert.match(summary, /Games: 6 .*No game was forfeited/s);
  });
}

test('the manual begins with the starter in Python', () => {
  assert.equal(examplesIn('docs/bots.md', 'python')[0], readFileSync(example('bot.py'), 'utf8'));
});

function matchOf(script, { prefix = 'bot:', flags = [] } = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'bot.sh'), script);
  writeFileSync(join(cwd, 'start.pgn'), '*');
  const players = [`${prefix}sh bot.sh`, 'level:400'];
  const all = ['--games=1', '--max-moves=1', '--book=start.pgn', '--log=log', ...flags];
  const result = execute([NATIVE, 'match', ...players, ...all], { cwd });
  return { ...result, log: readFileSync(join(cwd, 'log'), 'utf8') };
}

const answering = (command) =>
  `while read -r line; do [ "$line" = "get move" ] && ${command}; done`;

test('each usual mistake is named, with its position and its cure', () => {
  const start = 'at move 1 in rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
  const illegal = matchOf(answering('echo e2e5'));
  assert.ok(illegal.stderr.includes(`"e2e5" is not a legal move, ${start}`), illegal.stderr);
  assert.match(illegal.log, /bot >> fen rnbq.*bot >> get move\n.* bot << e2e5\n/s);
  assert.match(matchOf(answering('echo thinking')).stderr, /hint: .*standard error/);
  assert.match(matchOf('exit 1').stdout, /Lost by a crash by bot: 1/);

  const unfinished = matchOf(answering('printf e2e4'), { flags: ['--bot-timeout=1000'] });
  assert.match(unfinished.stderr, /on time.*\nhint: .*newline and flush/);
  assert.match(unfinished.log, /bot << e2e4\n/);

  const unmarked = matchOf('read -r line', { prefix: '' });
  assert.equal(unmarked.status, 1);
  assert.match(unmarked.stderr, /write bot: before its command/);
  const script = execute([NATIVE, 'rate', `bot:${example('bot.py')}`]);
  assert.match(script.stderr, /cannot start it.*needs its interpreter/);
});

test('starting up does not count against the first move, but thinking does', () => {
  const flags = ['--bot-timeout=1000'];
  const slowStart = matchOf(`sleep 2; ${answering('echo e2e4')}`, { flags });
  assert.match(slowStart.stdout, /No game was forfeited/);
  assert.match(matchOf(answering('sleep 2 && echo e2e4'), { flags }).stdout, /Lost on time/);
});
