import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';
import { knightsDance } from '../support/games.js';
import { output, path, readCase } from '../support/programs.js';
import { seeded } from '../support/random.js';

const rules = await loadRules();
const UNKNOWN = {
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  Round: '?',
  White: '?',
  Black: '?',
  Result: '*',
};

async function readGames(source, options) {
  const games = [];
  for await (const game of rules.readPgn(source, options)) games.push(game.read());
  return games;
}

const readGame = async (source) => (await readGames(source))[0];
const caseText = (name) => readFileSync(path('tests/fixtures/pgn', `${name}.pgn`), 'utf8');
const sans = ({ moves }) => moves.map(({ san }) => san).join(' ');
/** With the tags that the export format adds. */
const exported = (game) => ({
  ...game,
  tags: { ...UNKNOWN, ...game.tags, ...(game.tags.FEN && { SetUp: '1' }) },
});

test('saved games reach their final positions, and lose nothing when written and read again', async () => {
  for (const [name, { games, error }] of Object.entries(readCase('pgn/expected.json'))) {
    const reading = readGames(readFileSync(path('tests/fixtures/pgn', name)));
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
    assert.deepEqual(await readGames(read.map(rules.writePgn).join('')), read.map(exported), name);
  }
});

test('annotations are read into their places', async () => {
  const [game] = await readGames(
    '[__proto__ "x"] {Start} 1. e4! {[%clk 0:01:02.5] Bold} ({Or} 1. d4 --) *',
  );
  const { fen, variations, ...move } = game.moves[0];
  assert.deepEqual([Object.entries(game.tags), game.comment], [[['__proto__', 'x']], 'Start']);
  assert.deepEqual(move, {
    uci: 'e2e4',
    san: 'e4',
    from: 'e2',
    to: 'e4',
    piece: 'pawn',
    comment: 'Bold',
    nags: [1],
    clockMs: 62_500,
  });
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
  assert.equal(await lastName(Buffer.from(pgn('\xd2\xe0\xeb\xfc'), 'latin1')), 'Таль');
  assert.equal(
    await lastName(Buffer.from(pgn('R\xe9ti'), 'latin1'), { encoding: 'cp1251' }),
    'Rйti',
  );
  const prose =
    '[White "Réti"] 1. Nf3 {This is the move that the master was known for in his time.}';
  assert.equal(await lastName(Buffer.from(prose)), 'Réti');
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
  assert.deepEqual(await readGames(rules.writePgn(deepest)), [exported(deepest)]);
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

test('a game with too many tags is one game, and is refused', async () => {
  const tags = Array.from({ length: 5000 }, (_, number) => `[Tag${number} "x"]\n`).join('');
  const listed = [];
  for await (const game of rules.readPgn(`${tags}\n1. e4 *\n\n1. d4 *`)) listed.push(game);
  assert.equal(listed.length, 2);
  assert.throws(listed[0].read, { code: 'too-large', message: /more than 500 tags/ });
  assert.equal(sans(listed[1].read()), 'd4');
});

test('a game may have 50,000 half-moves with its variations, in reading and in writing', async () => {
  const tooMany = { code: 'too-large', message: /more than 50000 half-moves/ };
  const dance = (plies) => knightsDance(plies).join(' ');
  await assert.rejects(readGame(dance(100_000)), (error) => error.partial === undefined);
  await assert.rejects(readGame(dance(50_001)), tooMany);
  await assert.rejects(readGame(`e4 ${`(${dance(100)})`.repeat(500)}`), tooMany);

  const largest = await readGame(`e4 (${dance(49_999)})`);
  assert.deepEqual(await readGame(rules.writePgn(largest)), exported(largest));
  largest.moves.push({ san: 'e5' });
  assert.throws(() => rules.writePgn(largest), tooMany);
  assert.match(rules.writePgn(largest, { unlimited: true }), /Ng1\)\s1\.\.\. e5\s\*\n\n$/);
});

test('a game that would be written too long to be read is refused', async () => {
  const game = await readGame(`1. e4 {${'{}'.repeat(100)} ${'x'.repeat(2 ** 23 - 220)}} *`);
  assert.throws(() => rules.writePgn(game), { code: 'too-large', message: /longer than 8 MiB/ });
});

test('whatever its tags, a game that is read can be written, and one that is written can be read', async () => {
  const below = seeded(5);
  const starts = [
    rules.chess960Start(518),
    rules.chess960Start(3),
    '4k3/8/8/8/8/8/4P3/4K3 b - - 0 9',
  ];
  const names = ['Event', 'event', 'White', 'Result', 'SetUp', 'FEN', 'fen', 'Fen', 'a b', 'é', ''];
  const values = [...starts, '1-0', 'e4', '"]', '\\', '”]', 'a\nb', ''];
  const pick = (items) => items[below(items.length)];
  let refusals = 0;
  for (let round = 0; round < 200; round++) {
    const own = Array.from({ length: 495 + below(8) }, (_, number) => [`T${number}`, 'x']);
    const odd = Array.from({ length: below(6) }, () => [pick(names), pick(values)]);
    const startFen = pick(starts);
    const moves = [rules.legalMoves({ fen: startFen, chess960: true })[0]];
    let text;
    try {
      text = rules.writePgn({ tags: Object.fromEntries([...own, ...odd]), startFen, moves });
    } catch (error) {
      assert.match(error.message, /more than 500 tags/);
      assert.ok(own.length + odd.length > 500);
      refusals++;
      continue;
    }
    const back = await readGames(text);
    assert.deepEqual([back.length, back[0].startFen, sans(back[0])], [1, startFen, moves[0].san]);
    assert.ok(own.every(([name]) => name in back[0].tags));
    assert.deepEqual((await readGame(rules.writePgn(back[0]))).tags, back[0].tags);
  }
  assert.ok(refusals > 0 && refusals < 100, `${refusals}`);
});

test('words after a variation stay after it, and commands stay with their move', async () => {
  const rewritten = async (text) =>
    rules
      .writePgn(await readGame(text))
      .split('\n\n')[1]
      .replaceAll('\n', ' ');
  assert.equal(
    await rewritten(caseText('annotation.comment-order')),
    '1. e4 e5 2. Nf3 { The usual move. } (2. Bc4 { is quieter. }) { Black answers with } 2... Nc6 *',
  );
  for (const [given, expected] of [
    ['e4 (d4) {or} (c4) {Now} e5', '1. e4 (1. d4) ({ or } 1. c4) { Now } 1... e5 *'],
    ['e4 (d4 (c4) {Now} d5)', '1. e4 (1. d4 (1. c4) { Now } 1... d5) *'],
    [
      'e4 (d4) {[%eval 0.3] Now [%clk 0:01:00]} e5',
      '1. e4 { [%clk 0:01:00] [%eval 0.3] } (1. d4) { Now } 1... e5 *',
    ],
    ['e4 {Best.} (d4) {Agreed drawn.}', '1. e4 { Best. Agreed drawn. } (1. d4) *'],
  ]) {
    assert.equal(await rewritten(given), expected);
  }
});

test('a faulty game gives what comes before its fault', async () => {
  const partial = (text) => readGame(text).then(assert.fail, (error) => error.partial);
  const sound = '[White "Ash"] 1. e4 {Best} (1. d4) e5';
  assert.deepEqual(await partial(`${sound} 2. Ke4 1-0`), await readGame(`${sound} 1-0`));
  assert.deepEqual(await partial('1. e4 (1. d4 d4) e5 *'), await readGame('1. e4 (1. d4) *'));
  assert.equal(await partial('1. e5 *'), undefined);
});

test('archives and pictures are no PGN', async () => {
  const game = caseText('annotation.glyphs');
  const zip = Buffer.from(`PK\x03\x04\x0a\0\0\0\0\0a.pgn${game}`);
  for (const bytes of [zip, gzipSync(game), readFileSync(path('docs/site.png'))]) {
    for (const source of [bytes, new Blob([bytes]), bytes.toString()]) {
      await assert.rejects(rules.readPgn(source).next(), { code: 'bad-pgn', message: /no PGN/ });
    }
  }
  assert.equal(sans(await readGame('1. e4 {\x07} *')), 'e4');
  assert.equal(sans(await readGame(Buffer.from('\ufeff1. e2–e4 *', 'utf16le'))), 'e4');
});

test('a FEN tag that shows Chess960 names the variant, in reading and in writing', async () => {
  for (const name of ['setup.chess960-by-files', 'setup.chess960-untagged']) {
    const game = await readGame(caseText(name));
    assert.deepEqual([game.tags.Variant, game.moves[0].uci], ['Chess960', 'f1g1']);
    for (const tags of [{}, { FEN: game.tags.FEN }]) {
      const back = await readGame(rules.writePgn({ ...game, tags }));
      assert.deepEqual([back.tags.Variant, back.moves], ['Chess960', game.moves]);
    }
  }
});

test('Informant signs become their NAGs, joined to a move or apart', async () => {
  const nags = async (text) => (await readGame(text)).moves.map((move) => move.nags ?? []);
  assert.deepEqual(await nags(caseText('annotation.glyphs')), [[], [], [5, 40], [], [36], [133]]);
  const signs = {
    '→': 40,
    '↑': 36,
    '⇆': 132,
    '=/∞': 44,
    '⟳': 32,
    '○': 26,
    '⨀': 23,
    '⊕': 138,
    N: 146,
  };
  for (const [sign, nag] of Object.entries(signs)) {
    for (const gap of ['', ' '])
      assert.deepEqual(await nags(`1. Nf3${gap}${sign} d5`), [[nag], []]);
  }
  for (const text of ['⌓1. d4', '1. ⌓d4', '⌓ 1.d4', '1.⌓d4']) {
    assert.deepEqual(
      (await readGame(`1. e4 (${text})`)).moves[0].variations[0][0].nags,
      [142],
      text,
    );
  }
  const promotions = await readGame('[FEN "4k3/P7/8/8/8/8/p6R/4K3 w"] 1. a8N a1=NN 2. Rh1N');
  assert.equal(sans(promotions), 'a8=N a1=N Rh1');
  assert.deepEqual(
    promotions.moves.map((move) => move.nags),
    [undefined, [146], [146]],
  );
});

test('braces within a comment are part of it, whether or not they match', async () => {
  const nested = await readGame(caseText('annotation.nested-braces'));
  assert.equal(nested.moves[2].variations[0][0].comment, 'Main line: 2... d5 3. exd5 {+0.21/18}');
  const { moves } = await readGame('1. e4 {a {b} c {d} e} e5 {:-{} 2. Nf3 {f} *');
  assert.deepEqual(
    moves.map(({ comment }) => comment),
    ['a {b} c {d} e', ':-{', 'f'],
  );
});

test('0-0 is a result only as the last word under that tag', async () => {
  const moves = '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0';
  const plies = async (text) => (await readGame(text)).moves.length;
  assert.equal(await plies(`[Result "0-0"] ${moves} 0-0 {Both left}`), 7);
  assert.equal(await plies(`[Result "0-0"] ${moves} 0-0 *`), 8);
  assert.equal(await plies(`${moves} 0-0`), 8);
});

test('a clock of two parts is read by the time control, and in doubt stays in the comment', async () => {
  const clocks = async (text) =>
    (await readGame(text)).moves.map((move) => move.clockMs ?? move.comment);
  assert.deepEqual(
    await clocks(caseText('annotation.clock-hours-minutes')),
    [5_400_000, 5_340_000],
  );
  const moves = '1. e4 {[%clk 1:30]} e5 {[%clk 0:02]} *';
  assert.deepEqual(await clocks(`[TimeControl "40/5400+30:1800"] ${moves}`), [5_400_000, 120_000]);
  assert.deepEqual(await clocks(`[TimeControl "90+1"] ${moves}`), [90_000, 2000]);
  for (const tag of ['', '[TimeControl "600"]']) {
    assert.deepEqual(await clocks(`${tag} ${moves}`), ['[%clk 1:30]', '[%clk 0:02]']);
  }
});

test('whatever its separators, a clock that does not fit the time control stays in the comment', async () => {
  for (const [control, clock, expected] of [
    ['5400', '1:29.58'],
    ['5400', '1.29'],
    ['5400', '1.29.58'],
    ['5400', '1:29,58'],
    ['5400', '1:29:58:00'],
    ['3600', '59.58'],
    ['180', '2:58:50'],
    ['?', '1:29.58'],
    ['90', '1:29.58', 89_580],
    ['60', '59.5', 59_500],
    ['5400', '1:29:58', 5_398_000],
    ['5400', '0:01:29.58', 89_580],
    ['90+30', '1:30:28', 5_428_000],
    ['0+1', '0:00:03', 3000],
    ['1/259200', '71:59:50', 259_190_000],
    ['-', '2:58:50', 10_730_000],
  ]) {
    const [move] = (await readGame(`[TimeControl "${control}"] 1. e4 {[%clk ${clock}]} *`)).moves;
    assert.equal(move.clockMs ?? move.comment, expected ?? `[%clk ${clock}]`, control);
  }
});

test('games are written in the export format, and their comments come back the same', async () => {
  const commands =
    '[%emt 0:00:05] [%timestamp 12] [%c_effect e4;square;e4;type;Book;persistent;true]';
  const comment = `${commands}${' A plan that takes many words.'.repeat(9)}\n\nA second paragraph.`;
  const fen = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
  const game = await readGame(
    `[WhiteElo "9"][FEN "${fen}"][Result "½-½"][White "Ash"][Annotator "Birch"] 1. e4 ${'(1. Kd1) '.repeat(40)}`,
  );
  game.moves[0].comment = comment;
  const text = rules.writePgn(game);
  const [tags, ...movetext] = text.split('\n\n');
  assert.equal(
    tags.replaceAll('\n', ''),
    '[Event "?"][Site "?"][Date "????.??.??"][Round "?"][White "Ash"][Black "?"][Result "1/2-1/2"]' +
      `[Annotator "Birch"][SetUp "1"][FEN "${fen}"][WhiteElo "9"]`,
  );
  for (const line of movetext.join('\n').split('\n')) assert.doesNotMatch(line, /.{80}|[({ ]$/);
  assert.match(text, /\s1\/2-1\/2\n\n$/);
  assert.deepEqual((await readGame(text)).moves, game.moves);
});

test('python-chess keeps a comment that holds a brace', async () => {
  const moves = [{ san: 'e4', comment: 'not } d5 {' }, { san: 'e5' }];
  const input = rules.writePgn({ tags: {}, moves });
  assert.deepEqual(
    JSON.parse(output(['python3', path('tests/support/python/read_comments.py')], { input })),
    [
      ['e4', 'not ❵ d5 ❴'],
      ['e5', ''],
    ],
  );
  assert.equal((await readGame(input)).moves[0].comment, moves[0].comment);
});
