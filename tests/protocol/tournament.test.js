// Tournaments, ratings and games in the terminal.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { execute, NATIVE, output, path, scratchFolder } from '../support/programs.js';

const ILLEGAL = `bot:${path('tests/fixtures/bots/illegal')}`;

/** Runs a command with `--pgn`, in a folder of its own. */
function crosier(args, { input, cwd = scratchFolder() } = {}) {
  const file = join(cwd, 'games.pgn');
  const stdout = output([NATIVE, ...args, '--pgn', file], { input, cwd });
  const pgn = readFileSync(file, 'utf8');
  const tags = (name) =>
    [...pgn.matchAll(new RegExp(`^\\[${name} "(.*)"\\]`, 'gm'))].map(([, value]) => value);
  return { stdout, file, pgn, tags, lastLine: stdout.trimEnd().split('\n').at(-1) };
}

function standingsIn(summary) {
  const [, ...rows] = summary.trimEnd().split('\n\n').at(-1).split('\n');
  return rows.map((row) => {
    const [, name, rating, , points, games, ...cells] = row.trim().split(/ {2,}/);
    return { name, rating: Number(rating), points: Number(points), games: Number(games), cells };
  });
}

test('the standings and the crosstable agree with an independent fit of the PGN', () => {
  const players = ['weak=level:700', 'My level=level:1000', 'level:800', 'level:900'];
  const { stdout, file } = crosier([
    'match',
    ...players,
    '--games=16',
    '--seed=1',
    '--concurrency=2',
  ]);
  const fit = JSON.parse(output(['python3', path('tests/support/python/fit_standings.py'), file]));
  const standings = standingsIn(stdout);
  const names = standings.map(({ name }) => name);
  assert.deepEqual(names.toSorted(), ['Level 800', 'Level 900', 'My level', 'weak']);
  assert.ok(standings.slice(1).every(({ points }, above) => points <= standings[above].points));
  for (const { name, rating, games, cells } of standings) {
    // The levels' ratings average 850.
    assert.ok(Math.abs(rating - 850 - fit[name].rating) <= 2, `${stdout} ${fit[name].rating}`);
    assert.equal(games, 48);
    const against = (other) => (other === name ? '-' : `${fit[name].points[other]}/16`);
    assert.deepEqual(cells, names.map(against));
  }
});

test('in a gauntlet only the first player meets the others, and each may have options', () => {
  const players = ['a', 'b', 'c'].map((name) => `${name}=${NATIVE}`);
  const flags = ['--gauntlet', '--games=3', '--depth=1', '--max-moves=1', '--log=lines.log'];
  const cwd = scratchFolder();
  const { stdout, tags } = crosier(['match', ...players, ...flags, '--option-for=c:Hash=2'], {
    cwd,
  });
  assert.deepEqual([tags('White').join(''), tags('Black').join('')], ['abacaa', 'bacabc']);
  assert.deepEqual(
    standingsIn(stdout).map(({ games }) => games),
    [6, 3, 3],
  );
  const log = readFileSync(join(cwd, 'lines.log'), 'utf8');
  assert.deepEqual(
    new Set(log.match(/\w+ >> setoption.*/g)),
    new Set(['c >> setoption name Hash value 2']),
  );
  assert.equal(log.match(/^[\d.]+ [abc] << bestmove /gm).length, 12);
});

test('players whose files have one name are told apart, and an = in a command is no name', () => {
  const cwd = scratchFolder();
  for (const owner of ['ann', 'bob']) {
    mkdirSync(join(cwd, owner));
    writeFileSync(join(cwd, owner, 'bot.sh'), '');
  }
  const players = ['bot:sh ann/bot.sh', 'bot:sh bob/bot.sh --depth=2', 'level:400', 'level:400'];
  const { tags } = crosier(['match', ...players, '--games=2', '--max-moves=1'], { cwd });
  const names = ['sh ann/bot.sh', 'sh bob/bot.sh --depth=2', 'Level 400 (3)', 'Level 400 (4)'];
  assert.deepEqual(new Set(tags('White')), new Set(names));
});

test('what is no tournament is refused with its cause', () => {
  for (const [args, cause] of [
    ['level:800', /from 2 to 500 players/],
    ['level:800 level:300', /from 400 to 3000/],
    ['level:800 900', /write level:900/],
    ['level:800 level:900 level:1000 --sprt 0,5', /only two players/],
    ['level:800 level:900 --option-for a:Hash=1', /no player is named a/],
    ['level:800 level:900 --first-option Hash=1', /Level 800: it has no option Hash/],
    ['level:800 level:900 --log /no/such/folder/log', /cannot write the log/],
  ]) {
    const { status, stderr } = execute([NATIVE, 'match', ...args.split(' ')]);
    assert.notEqual(status, 0);
    assert.match(stderr, cause);
  }
});

test('a rating follows the player, alternates colours, and repeats with a seed', () => {
  const rate = () => crosier(['rate', 'me=level:600', '--games=30', '--seed=1']);
  const { lastLine, tags, stdout } = rate();
  const [rating, low, high] = lastLine
    .match(/^(\d+) \(95%: (\d+) to (\d+)\)$/)
    .slice(1)
    .map(Number);
  assert.ok(low < 600 && 600 < high && low < rating && rating < high && high - low < 400, lastLine);
  assert.deepEqual(
    tags('White').map((name) => name === 'me'),
    tags('Round').map((round) => round % 2 === 1),
  );
  assert.equal(tags('Black')[0], 'Level 1200');
  assert.equal(rate().stdout, stdout);
});

test('a bot that loses every game is soon below 400', () => {
  const { lastLine, tags } = crosier(['rate', ILLEGAL]);
  assert.match(lastLine, /^below 400/);
  assert.ok(tags('Round').length < 30);
});

test('a game in the terminal takes moves and commands, and ends with its PGN', () => {
  const fen = '6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1';
  const input = 'undo\nQh5\ng1h1\nundo\nfen\nmoves\nrb8\n';
  const { stdout, pgn, tags } = crosier(['play', 'level:800', '--fen', fen], { input });
  assert.match(
    stdout,
    /no move to take back.*"Qh5" is not a legal move.*Level 800 plays 1\.\.\. /s,
  );
  assert.ok(stdout.includes(`1. ${fen}\n1. Kf1 Kf2 `) && stdout.endsWith(pgn));
  assert.match(stdout, /You win: checkmate/);
  assert.match(pgn, /\n1\. Rb8# /);
  assert.deepEqual(['White', 'BlackElo', 'Result'].flatMap(tags), ['You', '800', '1-0']);
});

test('a person may have Black, resign or leave, and a failing bot loses', () => {
  const resigned = crosier(['play', NATIVE, '--black', '--movetime=1'], { input: 'resign\n' });
  assert.match(resigned.stdout, /^1 {2}R . B K Q B . R$.*^ {3}h g f e d c b a$/ms);
  assert.deepEqual(['Black', 'Result'].flatMap(resigned.tags), ['You', '1-0']);
  assert.deepEqual(crosier(['play'], { input: 'e4\n' }).tags('Result'), ['*']);
  const { stdout } = crosier(['play', ILLEGAL], { input: 'e4\n' });
  assert.match(stdout, /You win: Black loses by an illegal move.*\nhint: /);
});
