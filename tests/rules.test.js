import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CrosierError } from 'crosier';
import { loadRules } from 'crosier/rules';
import { path, readCase } from './support/programs.js';

const rules = await loadRules();

async function readGames(source, options) {
  const games = [];
  for await (const game of rules.readPgn(source, options)) games.push(game.read());
  return games;
}

test('pasted FENs become canonical, or are refused', () => {
  for (const { id, input, expect } of readCase('fen.json')) {
    if (expect) assert.equal(rules.normalizeFen(input), expect, id);
    else assert.throws(() => rules.normalizeFen(input), CrosierError, id);
  }
});

test('moves are listed, played and judged', () => {
  assert.equal(rules.legalMoves().length, 20);
  const castle = { fen: '4k3/8/8/8/8/8/8/4K2R w K' };
  assert.deepEqual(rules.play(castle, 'O-O'), {
    uci: 'e1g1',
    san: 'O-O',
    fen: '4k3/8/8/8/8/8/8/5RK1 b - - 1 1',
  });
  assert.equal(rules.play({ ...castle, chess960: true }, 'O-O').uci, 'e1h1');
  assert.throws(() => rules.play({ moves: ['e4'] }, 'Ke7'), { code: 'bad-move', ply: 2 });
  assert.deepEqual(rules.status(), { turn: 'white', check: false, outcome: null });
  const mate = { turn: 'white', check: true, outcome: { result: '0-1', reason: 'checkmate' } };
  assert.deepEqual(rules.status({ moves: ['f3', 'e5', 'g4', 'Qh4'] }), mate);
});

test('saved games reach their final positions, and lose nothing when written and read again', async () => {
  for (const [name, { games, error }] of Object.entries(readCase('pgn/expected.json'))) {
    const reading = readGames(readFileSync(path('tests/cases/pgn', name)));
    if (error) {
      await assert.rejects(reading, { code: 'bad-pgn', ply: error.ply }, name);
      continue;
    }
    const read = await reading;
    const summarize = ({ startFen, moves }) => ({
      final_fen: moves.at(-1)?.fen ?? startFen,
      plies: moves.length,
    });
    assert.deepEqual(read.map(summarize), games, name);
    assert.deepEqual(await readGames(read.map(rules.writePgn).join('')), read, name);
  }
});

test('annotations are read into their places', async () => {
  const [game] = await readGames(
    '[__proto__ "x"] {Start} 1. e4! {[%clk 0:01:02.5] Bold} ({Or} 1. d4 --) *',
  );
  const { fen, variations, ...move } = game.moves[0];
  assert.deepEqual([Object.entries(game.tags), game.comment], [[['__proto__', 'x']], 'Start']);
  assert.deepEqual(move, { uci: 'e2e4', san: 'e4', comment: 'Bold', nags: [1], clockMs: 62_500 });
  assert.deepEqual(
    variations[0].map(({ san, commentBefore }) => [san, commentBefore]),
    [
      ['d4', 'Or'],
      ['--', undefined],
    ],
  );
});

test('names come out right in each encoding, however late in the file', async () => {
  const pgn = (name) =>
    `${'[White "A"]\n\n1. e4 e5 *\n\n'.repeat(3000)}[White "${name}"]\n\n1. e4 *`;
  const lastName = async (...source) => (await readGames(...source)).at(-1).tags.White;
  assert.equal(await lastName(new Blob([pgn('Šuba, Réti')])), 'Šuba, Réti');
  assert.equal(await lastName(Buffer.from(pgn('\x8auba, R\xe9ti'), 'latin1')), 'Šuba, Réti');
  assert.equal(await lastName(Buffer.from(`\ufeff${pgn('Šuba')}`, 'utf16le')), 'Šuba');
  assert.equal(
    await lastName(Buffer.from(pgn('\xd2\xe0\xeb\xfc'), 'latin1'), { encoding: 'windows-1251' }),
    'Таль',
  );
  await assert.rejects(readGames(Buffer.from('*'), { encoding: 'runes' }), { code: 'bad-option' });
});

test('a faulty game names its line in the file, and spoils no other', async () => {
  const listed = [];
  for await (const game of rules.readPgn('1. e4 *\r\n\r\n1. d4\r\nd4 *\r\n\r\n1. c4 *'))
    listed.push(game);
  assert.throws(listed[1].read, { message: 'line 4: 1... "d4" is not a legal move', ply: 2 });
  assert.equal(listed[2].read().moves[0].san, 'c4');
});

test('limits of size and nesting are refused, and leave the rules usable', async () => {
  const nested = (levels) => `1. e4 ${'(1. d4 '.repeat(levels)}${')'.repeat(levels)} *`;
  const [deepest] = await readGames(nested(200));
  assert.deepEqual(await readGames(rules.writePgn(deepest)), [deepest]);
  await assert.rejects(readGames(nested(201)), { code: 'too-large' });
  await assert.rejects(readGames(new Uint8Array(2 ** 27 + 1)), { code: 'too-large' });
  deepest.moves[0].variations = [deepest.moves];
  assert.throws(() => rules.writePgn(deepest), { code: 'too-large' });
  assert.throws(() => rules.writePgn({ tags: {}, moves: [{ uci: 'e2e5' }] }), {
    code: 'bad-move',
    ply: 1,
  });
  assert.throws(() => rules.writePgn({ tags: { Round: 1 }, moves: [] }), { code: 'bad-pgn' });
  assert.equal(rules.legalMoves().length, 20);
});
