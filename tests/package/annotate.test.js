// Annotated games, from `engine.annotate` and from `crosier review`.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { gameLink, readLink } from '../../www/src/analysis/link.ts';
import { Study } from '../../www/src/analysis/study.ts';
import { listGames } from '../../www/src/app/reading.ts';
import { chooseVersion, fingerprint } from '../../www/src/storage/versions.ts';
import { ENGINES, execute, output, path, scratchFolder } from '../support/programs.js';
import { seeded } from '../support/random.js';
import { studyOf } from '../support/studies.js';

const SCHOLAR = '[White "Ann"]\n[Black "Bob"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n';
const FOOL = '[White "Cy"]\n[Black "Di"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n';
const QUICK = { nodes: 5000 };
const REVIEW = [...ENGINES.wasm, 'review', '--nodes', `${QUICK.nodes}`];

const [engine, rules] = await Promise.all([createEngine(), loadRules()]);
after(() => engine.terminate());

const read = async (pgn) => (await listGames(pgn))[0].read();
const annotated = async (pgn) => engine.annotate(await read(pgn), QUICK);

test('an error gets its score, mark, reason and better line, in a copy of the game', async () => {
  const game = await read(SCHOLAR);
  const { moves, tags } = await engine.annotate(game, QUICK);
  assert.deepEqual([game, tags], [await read(SCHOLAR), game.tags]);
  const { nags, comment, variations } = moves[5];
  assert.deepEqual(nags, [4]);
  assert.equal(comment, '[%eval #1] Crosier: blunder. Nf6 allows mate in 1: Qxf7#.');
  assert.match(variations[0][0].san, /^(g6|Qe7|Qf6|Nh6)$/);
  assert.match(moves[0].comment, /^\[%eval -?\d\.\d\d\]$/);
});

test("an annotator's marks, words, clocks and variations stay", async () => {
  const own = 'Nf6?! { [%clk 0:01:00] Oops. } (3... g6) (3... Qe7) (3... Qf6) (3... Nh6)';
  const { nags, comment, clockMs, variations } = (await annotated(SCHOLAR.replace('Nf6', own)))
    .moves[5];
  assert.deepEqual([nags, clockMs], [[6], 60_000]);
  assert.match(comment, /^\[%eval #1\] Oops\. Crosier: blunder\./);
  assert.equal(`${variations.map(([{ san }]) => san)}`, 'g6,Qe7,Qf6,Nh6');
});

test("a game's own scores stay as they are written, unless the caller asks to replace them", async () => {
  const own = ['[%eval -4.87,40]', '[%eval 0.3, 20]', '[%eval #-3]', '[%eval +M2]'];
  const pgn = `1. e4 { ${own[0]} } e5 { ${own[1]} } 2. Bc4 { ${own[2]} } Nc6 { ${own[3]} } 3. Qh5 *`;
  const comments = ({ moves }) => moves.map(({ comment }) => comment);
  const kept = comments(await annotated(pgn));
  assert.deepEqual(
    kept.slice(0, 4).map((text) => text.match(/\[%eval.*\]/)[0]),
    own,
  );
  assert.match(kept[4], /^\[%eval -?\d\.\d\d\]/);
  assert.deepEqual(comments(await read(output(REVIEW, { input: pgn }))), kept);

  const bare = comments(await annotated('1. e4 e5 2. Bc4 Nc6 3. Qh5 *'));
  const replaced = await engine.annotate(await read(pgn), { ...QUICK, replaceScores: true });
  assert.deepEqual(comments(replaced), bare);
  const printed = output([...REVIEW, '--replace-scores'], { input: pgn });
  assert.deepEqual(comments(await read(printed)), bare);
});

test("the site's next review renews its own scores, and nothing that the game brought", async () => {
  const review = await engine.review({ ...(await read(SCHOLAR)), ...QUICK });
  const score = { type: 'cp', value: 777 };
  const moves = review.moves.map((move) => ({ ...move, score, judgement: 'good' }));
  const reviewedTwice = async (pgn) => {
    const first = await studyOf(pgn);
    first.annotate(review);
    const second = new Study((await readLink(await gameLink(first))).content);
    second.annotate({ ...review, moves });
    return second.game.moves;
  };
  const [e4, e5] = await reviewedTwice(SCHOLAR.replace('e4', 'e4 { [%eval -4.87,40] }'));
  assert.deepEqual([e4.comment, e5.comment], ['[%eval -4.87,40]', '[%eval 7.77]']);
  // Even what is word for word the first review's belongs to a game that came with it.
  const brought = rules.writePgn(await annotated(SCHOLAR));
  const game = { ...(await read(brought)), moves: (await reviewedTwice(brought)).slice(0, 6) };
  assert.equal(
    rules.writePgn(game),
    rules.writePgn({ ...game, moves: (await read(brought)).moves.slice(0, 6) }),
  );
});

test('a reviewed game does not stand in for the same game with scores of its own', async () => {
  const stored = async (score) => (await studyOf(`1. e4 ${score} e5 *`)).stored;
  const study = await studyOf('1. e4 e5 *');
  study.annotate(await engine.review({ moves: ['e4', 'e5'], ...QUICK }));
  const [deep, short, long] = await Promise.all(
    ['{ [%eval -4.8,40] }', '{ [%eval -4.8] }', '{ [%eval -4.80] }'].map(stored),
  );
  assert.equal(chooseVersion(study.stored, deep), 'both');
  assert.equal(chooseVersion(long, short), 'stored');
  assert.equal(chooseVersion(long, deep), 'incoming');
  assert.equal(fingerprint(deep), fingerprint(await stored('{ [%eval 1] }')));
});

test('annotating twice adds nothing, also by way of PGN and on threads', async (t) => {
  const once = rules.writePgn(await annotated(SCHOLAR));
  assert.equal(rules.writePgn(await annotated(once)), once);
  const team = await createEngine({ threads: 2 });
  t.after(() => team.terminate());
  assert.equal(rules.writePgn(await team.annotate(await read(once))), once);
});

test('the site writes the same PGN', async () => {
  for (const pgn of [SCHOLAR, FOOL, SCHOLAR.replace('Nf6', 'Nf6! { So? } (3... g6 4. Qd1)')]) {
    const study = await studyOf(pgn);
    const moves = study.game.moves.map(({ uci }) => uci);
    study.annotate(await engine.review({ moves, ...QUICK }));
    assert.equal(rules.writePgn(study.game), rules.writePgn(await annotated(pgn)));
  }
});

test('Chess960, a pass and a game with no moves are annotated as far as they go', async () => {
  const fen = '1r4k1/5ppp/8/8/8/8/5PPP/R5K1 w A - 0 1';
  const { moves } = await annotated(`[Variant "Chess960"]\n[FEN "${fen}"]\n\n1. O-O-O Rb1+ *`);
  assert.match(moves[1].comment, /the rook on b1.*: Kxb1 wins it/);
  const passed = (await annotated('1. e4 -- 2. d4 *')).moves;
  assert.equal(`${passed.map(({ comment }) => Boolean(comment))}`, 'true,false,false');
  assert.deepEqual((await annotated('[White "Ann"]\n\n*')).moves, []);
});

test('what is no game is refused, and a signal ends the work', async () => {
  const game = await read(SCHOLAR);
  for (const faulty of [undefined, SCHOLAR, { moves: ['e4'] }]) {
    await assert.rejects(engine.annotate(faulty), { code: 'bad-pgn' });
  }
  const illegal = { ...game, moves: game.moves.toSpliced(1, 1) };
  await assert.rejects(engine.annotate(illegal), { code: 'bad-move', ply: 2 });
  const stopper = new AbortController();
  const options = { signal: stopper.signal, onProgress: () => stopper.abort() };
  await assert.rejects(engine.annotate(game, options), { name: 'AbortError' });
});

test('the command keeps the order of games, and a faulty game or file spoils no other', async () => {
  const file = join(scratchFolder(), 'games.pgn');
  writeFileSync(file, `${SCHOLAR}[White "\x1b[2J"]\n\n1. e4 Ke5 *\n\n${FOOL}`);
  const { status, stdout, stderr } = execute([...REVIEW, '--threads', '2', 'absent.pgn', file]);
  const expected = [await annotated(SCHOLAR), await annotated(FOOL)].map(rules.writePgn);
  assert.deepEqual([status, stdout], [1, expected.join('')]);
  assert.match(stderr, /^error: absent\.pgn: /m);
  assert.match(stderr, /^error: .*game 2 .*"Ke5" is not a legal move/m);
  assert.match(stderr, /^\d\/3 .*game 3 \(Cy - Di\)$/m);
  assert.ok(!stderr.includes('\x1b'));
  const moves = output(['python3', path('tests/support/python/read_comments.py')], {
    input: stdout,
  });
  assert.match(JSON.parse(moves)[5][1], /allows\smate\sin\s1/);
});

test('the command waits for a slow pipe', async () => {
  const [program, ...args] = REVIEW;
  const child = spawn(program, [...args, 'absent.pgn', '-']);
  // It has turned to its standard input when it has given up on the file.
  await once(child.stderr, 'data');
  child.stdin.end(FOOL);
  assert.equal(await text(child.stdout), rules.writePgn(await annotated(FOOL)));
});

test('the command refuses faulty arguments and empty input, and says why', () => {
  for (const [args, expected, cause] of [
    [['--depth', '0'], 2, /depth should be a number from 1/],
    [['--deep'], 2, /--deep/],
    [[], 1, /standard input: it holds no game/],
  ]) {
    const { status, stdout, stderr } = execute([...REVIEW, ...args], { input: '' });
    assert.deepEqual([status, stdout], [expected, '']);
    assert.match(stderr, cause);
  }
});

test('the native command writes the same bytes, as PGN and as JSON', () => {
  const random = seeded(3);
  const games = Array.from({ length: 4 }, (_, number) => {
    const game = rules.newGame({ fen: rules.chess960Start(number % 2 ? random(960) : 518) });
    while (game.history.length < 40 && !game.outcome) {
      const legal = game.legalMoves();
      game.play(legal[random(legal.length)]);
    }
    return game.pgn({ White: 'Žofia "Z"' });
  });
  for (const [input, ...flags] of [[games.join(''), '--nodes', '2000'], [SCHOLAR + FOOL]]) {
    for (const format of [[], ['--json']]) {
      const [native, wasm] = [ENGINES.native, ENGINES.wasm].map((program) =>
        output([...program, 'review', ...flags, ...format], { input }),
      );
      assert.equal(native, wasm);
    }
  }
  const [line, ...rest] = output([...REVIEW, '--json'], { input: FOOL }).split('\n');
  assert.deepEqual([JSON.parse(line).moves[2].judgement, rest], ['blunder', ['']]);
});
