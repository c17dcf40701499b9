import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { execute, NATIVE, output, path, scratchFolder } from '../support/programs.js';

const bot = (name) => `bot:${path('tests/fixtures/bots', name)}`;

function file(name, text) {
  const where = join(scratchFolder(), name);
  if (text !== undefined) writeFileSync(where, text);
  return where;
}

function match(opponent, flags, ...more) {
  const pgn = file('games.pgn');
  const summary = output([
    NATIVE,
    'match',
    NATIVE,
    opponent,
    '--pgn',
    pgn,
    ...flags.split(' '),
    ...more,
  ]);
  return { summary, pgn, games: readFileSync(pgn, 'utf8').replace(/\s+/g, ' ') };
}

test('python-chess agrees with every result, and an independent calculation with the statistics', () => {
  const flags =
    '--games 60 --nodes 600 --chess960 --concurrency 2 --sprt 0,5 --second-option MultiPV=2';
  const { summary, pgn } = match(NATIVE, flags);
  const expected = JSON.parse(
    output(['python3', path('tests/support/python/judge_match.py'), pgn, '0', '5']),
  );
  const elo = summary.match(/Elo: (\S+) \(95%: (\S+) to (\S+)\)/).slice(1);
  assert.equal(expected.games, 60);
  for (const [index, figure] of elo.entries())
    assert.ok(Math.abs(figure - expected.elo[index]) <= 0.051, summary);
  assert.ok(
    Math.abs(summary.match(/LLR (\S+)/)[1] - expected.llr) <= 0.0051,
    `${summary} ${expected.llr}`,
  );
});

test('an SPRT ends a one-sided match early', () => {
  const { summary } = match(bot('illegal'), '--games 1000 --depth 1 --sprt 0,50');
  assert.match(summary, /Games: \d\d? .*H1 accepted/s);
});

test('with no book the games differ, and the seed chooses them', () => {
  const play = (flags) => {
    const { summary, games } = match(NATIVE, `--games 20 --depth 2 --max-moves 12 ${flags}`);
    const texts = games.replace(/\{.*?\}/g, '').match(/\] 1\. [^[]*/g);
    return { summary, texts, openings: texts.map((text) => text.split(' 4. ')[0]).sort() };
  };
  const first = play('--second-option UCI_LimitStrength=true --second-option Seed=1');
  assert.equal(new Set(first.texts).size, 20);
  assert.doesNotMatch(first.summary, /Different games/);
  assert.equal(new Set(first.openings).size, 10);
  assert.deepEqual(play('--concurrency 2').openings, first.openings);
  assert.equal(new Set([...first.openings, ...play('--seed 1').openings]).size, 20);
});

test('games that repeat are counted', () => {
  const book = file('b.pgn', '1. e4 * 1. d4 *');
  const { summary } = match(NATIVE, '--games 20 --depth 2 --max-moves 3 --book', book);
  assert.match(summary, /^Different games: 2 of 20\. /m);
});

test('pairs that are all alike give an interval as wide as their likelihood allows', () => {
  // A likelihood-ratio test at 5% keeps a chance p of n such pairs while p ** n >= exp(-3.841 / 2).
  const leastChance = (pairs) => Math.exp(-3.841 / 2 / pairs);
  const elo = (score) => 400 * Math.log10(score / (1 - score));
  const assertNear = (printed, expected) =>
    assert.ok(Math.abs(printed - expected) < 3, `${printed} ${expected}`);

  const draws = match(NATIVE, '--games 2 --depth 1 --max-moves 1').summary;
  const [, low, high] = draws.match(/^Elo: \+0\.0 \(95%: (\S+) to (\S+)\)$/m);
  assertNear(low, elo(leastChance(1) / 2));
  assertNear(high, -elo(leastChance(1) / 2));

  const flags = ['--games', '100', '--depth', '1'];
  const won = execute([NATIVE, 'match', NATIVE, bot('illegal'), ...flags]);
  const lost = execute([NATIVE, 'match', bot('illegal'), NATIVE, ...flags]);
  assertNear(won.stdout.match(/^Elo: above (\S+) \(95%\)/m)[1], elo(leastChance(50)));
  assertNear(lost.stdout.match(/^Elo: below (\S+) \(95%\)/m)[1], -elo(leastChance(50)));
  assert.doesNotMatch(won.stdout + won.stderr + lost.stdout + lost.stderr, /inf\b|NaN/);
});

test('an offence loses that game, with its reason, and the match goes on', () => {
  const offenders = [
    [bot('illegal'), '--depth 1', 'by an illegal move', 'rules infraction'],
    [bot('dead'), '--depth 1', 'by a crash', 'abandoned'],
    [bot('silent'), '--depth 1 --bot-timeout 50', 'on time', 'time forfeit'],
    [path('tests/fixtures/bots/stalling-engine'), '--tc 1', 'on time', 'time forfeit'],
  ];
  for (const [opponent, limit, reason, termination] of offenders) {
    const { summary, games } = match(opponent, `--games 2 ${limit}`);
    assert.match(summary, new RegExp(`\\(\\+2 =0 -0\\).*Lost ${reason} by .*: 2`, 's'));
    assert.equal(games.split(`[Termination "${termination}"]`).length, 3);
  }
});

test('books in PGN and EPD give the openings, and games are adjudicated', () => {
  const fromPgn = match(
    `bot:${NATIVE}`,
    '--games 2 --depth 2 --max-moves 1 --book',
    file('b.pgn', '1. a3 h6 *'),
  );
  assert.equal(fromPgn.games.match(/"adjudication"\] 1\. a3 \{ book \} 1\.\.\. h6/g).length, 2);
  const odds = '1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ -';
  const fromEpd = match(
    NATIVE,
    '--games 2 --depth 3 --resign 300 --book',
    file('b.epd', `\ufeff${odds} id "x";\r\n\r\n`),
  );
  assert.equal(fromEpd.games.match(/"1-0"\][^{]*\[Termination "adjudication"\]/g).length, 2);
  assert.ok(fromEpd.games.includes(`[FEN "${odds} 0 1"]`));
});

test('a clock may have minutes, and a bad line costs a book only that opening', () => {
  const pgn = file('games.pgn');
  const book = file('b.epd', '8/8 w\n4k3/pppp4/8/8/8/8/PPPP4/4K3 w\n');
  const flags = ['--games', '1', '--tc', '40/1:02+0.01', '--book', book, '--pgn', pgn];
  const { status, stderr } = execute([NATIVE, 'match', bot('dead'), 'bot:illegal now', ...flags], {
    cwd: path('tests/fixtures/bots'),
  });
  assert.equal(status, 0, stderr);
  assert.match(stderr, /left out 1 of 2 openings.*line 1: .*8 ranks/);
  assert.match(readFileSync(pgn, 'utf8'), /\[FEN "4k3\/pppp4.*\[TimeControl "40\/62\+0.01"\]/s);
});

test('what cannot be played is refused with its cause', () => {
  const refusals = [
    [['/no/such/engine'], /cannot start it/],
    [[NATIVE, '--option', 'Colour=red'], /no option Colour/],
    [[NATIVE, '--option', 'Hash=0'], /Hash should be from 1/],
    [[NATIVE, '--tc', 'fast'], /such as 2\+0.02/],
    [[NATIVE, '--book', file('b.epd', '\n8/8 w\n')], /line 2: .*8 ranks/],
  ];
  for (const [args, cause] of refusals) {
    const { status, stderr } = execute([NATIVE, 'match', NATIVE, ...args]);
    assert.notEqual(status, 0);
    assert.match(stderr, cause);
  }
});

test('Ctrl-C prints the result so far', async () => {
  const pgn = file('games.pgn');
  const child = spawn(NATIVE, [
    'match',
    NATIVE,
    NATIVE,
    '--games',
    '1000000',
    '--depth',
    '3',
    '--pgn',
    pgn,
  ]);
  while (!existsSync(pgn) || statSync(pgn).size === 0) await setTimeout(20);
  child.kill('SIGINT');
  const [summary, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
  const saved = readFileSync(pgn, 'utf8').match(/\[Event /g).length;
  assert.equal(status, 0);
  assert.match(summary.join(''), new RegExp(`Games: ${saved} .*No game was forfeited`, 's'));
});
