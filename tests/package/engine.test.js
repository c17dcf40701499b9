import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { CrosierError, createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { output, path } from '../support/programs.js';

const engine = await createEngine();
after(() => engine.terminate());

/** Each has one mate in one, by the rook on its own file. */
const mateBy = (file) => ({
  fen: `7k/6pp/8/8/8/8/7K/${file || ''}R${7 - file} w`,
});

async function collect(updates) {
  const items = [];
  for await (const item of updates) items.push(item);
  return items;
}

const failsWith = (code, message, ply) => (error) => {
  assert.ok(error instanceof CrosierError);
  assert.deepEqual([error.code, error.ply], [code, ply]);
  assert.match(error.message, message);
  return true;
};

test("a best move comes with its line, scored from White's side", async () => {
  assert.deepEqual(await engine.bestMove({ moves: ['f3', 'e7e5', 'g4'], depth: 4 }), {
    move: 'd8h4',
    san: 'Qh4#',
    depth: 4,
    score: { type: 'mate', value: -1 },
    wdl: { white: 0, draw: 0, black: 1 },
    pv: ['d8h4'],
    pvSan: ['Qh4#'],
  });
});

test('`searchMoves` narrows a search at any level, and refuses a move that is illegal', async () => {
  const request = { ...mateBy(0), searchMoves: ['Kh3', 'a1b1'], depth: 4 };
  for (const elo of [undefined, 400, 2000, 3000])
    assert.match((await engine.bestMove({ ...request, elo })).move, /^(h2h3|a1b1)$/);
  const { lines } = (await collect(engine.analyse({ ...request, lines: 5 }))).at(-1);
  assert.deepEqual(lines.map(({ pv }) => pv[0]).sort(), ['a1b1', 'h2h3']);
  await assert.rejects(engine.bestMove({ searchMoves: ['e5'] }), failsWith('bad-move', /e5/, 1));
  await assert.rejects(engine.bestMove({ searchMoves: [] }), failsWith('bad-option', /a move/));
});

test('a clock that has run out still gets a move', async () => {
  assert.equal(
    (await engine.bestMove({ ...mateBy(0), clock: { white: -20, black: 1000 } })).move,
    'a1a8',
  );
});

test('a finished game has no move, and says why', async () => {
  assert.deepEqual(await engine.bestMove({ moves: ['f3', 'e5', 'g4', 'Qh4'] }), {
    move: null,
    reason: 'checkmate',
    winner: 'black',
  });
  assert.deepEqual(await engine.bestMove({ fen: '7k/8/6Q1/8/8/8/8/K7 b' }), {
    move: null,
    reason: 'stalemate',
  });
});

test('overlapping calls are answered in order, each for its own position', async () => {
  const order = [];
  const calls = [0, 1, 2, 3, 4, 5].map((file) =>
    engine.bestMove({ ...mateBy(file), depth: 20 - 3 * file }).then(({ move }) => order.push(move)),
  );
  await Promise.all(calls);
  assert.deepEqual(order, ['a1a8', 'b1b8', 'c1c8', 'd1d8', 'e1e8', 'f1f8']);
});

test('bad input rejects with its cause, and becomes no command', async () => {
  const lines = [];
  const stopListening = engine.onLine((line) => lines.push(line));
  const refusals = [
    [{ fen: '8/8/8/8/8/8/8/K7 w' }, 'bad-fen', /Black has no king/],
    [{ fen: `${mateBy(0).fen} - - 0 1\nisready` }, 'bad-fen', /"isready" follows/],
    [{ fen: 5 }, 'bad-fen', /string/],
    [{ moves: ['e4', 'e4'] }, 'bad-move', /"e4" is not a legal move/, 2],
    [{ moves: ['e2e4\nisready'] }, 'bad-move', /is not a move/, 1],
    [{ moves: 'e4 e5' }, 'bad-move', /array/],
    [{ moves: Array(30_000).fill('e4') }, 'too-large', /more than 20000/],
    [{ depth: '5\nisready' }, 'bad-option', /depth should be a number/],
    [{ depth: 2.5 }, 'bad-option', /whole number/],
    [{ movetime: Number.NaN }, 'bad-option', /movetime/],
    [{ nodes: -1 }, 'bad-option', /nodes/],
  ];
  for (const [request, ...expected] of refusals) {
    await assert.rejects(engine.bestMove(request), failsWith(...expected));
    await assert.rejects(collect(engine.analyse(request)), failsWith(...expected));
    await assert.rejects(engine.review(request), failsWith(...expected));
  }
  await assert.rejects(engine.bestMove({ clock: null }), failsWith('bad-option', /clock.white/));
  await assert.rejects(engine.bestMove({ elo: 100 }), failsWith('bad-option', /from 400 to 3000/));
  stopListening();
  assert.deepEqual(lines, []);
});

test('an analysis deepens, with its lines best first', async () => {
  const updates = await collect(engine.analyse({ moves: ['e4'], depth: 6, lines: 3 }));
  assert.deepEqual(
    updates.map(({ depth }) => depth),
    [1, 2, 3, 4, 5, 6],
  );
  const scores = updates[5].lines.map(({ score }) => score.value);
  assert.deepEqual(
    scores,
    scores.toSorted((a, b) => a - b),
  );
  assert.equal(new Set(updates[5].lines.map(({ pv }) => pv[0])).size, 3);
});

test('an analysis that is cut short still has its lines in the order of their scores', async () => {
  for (let nodes = 2500; nodes <= 50_000; nodes += 2500) {
    await engine.newGame();
    const request = { moves: ['e4', 'e5', 'Nf3', 'Nc6'], lines: 4, nodes };
    for (const { lines } of await collect(engine.analyse(request))) {
      const scores = lines.map(({ score }) => score.value);
      assert.deepEqual([lines.length, scores], [4, scores.toSorted((a, b) => b - a)], `${nodes}`);
    }
  }
  assert.ok((await collect(engine.analyse({ lines: 4, nodes: 1 }))).length > 0);
});

test('an option that a call does not have is refused by name', async () => {
  const rules = await loadRules();
  const game = { tags: {}, startFen: rules.newGame().fen, moves: [] };
  for (const [name, call] of Object.entries({
    searchmoves: () => engine.bestMove({ depth: 1, searchmoves: ['a2a3'] }),
    multipv: () => collect(engine.analyse({ depth: 1, multipv: 3 })),
    winc: () => engine.bestMove({ clock: { white: 1, black: 1, winc: 1 } }),
    depth: () => engine.predict({ elo: 900, depth: 1 }),
    lines: () => engine.review({ ...game, lines: 2 }),
    fen: () => engine.annotate(game, { fen: game.startFen }),
    hash: () => createEngine({ hash: 64 }),
    url: () => loadRules({ url: 'rules.wasm' }),
    variant: async () => rules.normalizeFen(game.startFen, { variant: 'chess960' }),
    charset: () => collect(rules.readPgn('1. e4', { charset: 'latin1' })),
  })) {
    await assert.rejects(
      call,
      failsWith('bad-option', new RegExp(`has no option ${name}\\. It takes`)),
    );
  }
});

test('a request that is missing, or is no object, is refused', async () => {
  const rules = await loadRules();
  const { fen } = mateBy(0);
  for (const call of [
    () => engine.review(),
    () => engine.predict(),
    () => engine.bestMove(null),
    () => engine.bestMove(fen),
    () => collect(engine.analyse(null)),
    () => engine.review(['e4']),
    () => engine.bestMove(Promise.resolve({ fen })),
    async () => rules.legalMoves(fen),
  ]) {
    await assert.rejects(call, failsWith('bad-option', /should be an object/));
  }
});

test('a live game is a position, with its start and its history', async () => {
  const rules = await loadRules();
  assert.equal((await engine.bestMove(rules.newGame({ fen: mateBy(1).fen }))).move, 'b1b8');
  const game = rules.newGame({ moves: ['f3', 'e5', 'g4'] });
  assert.equal((await engine.bestMove({ ...game, depth: 2 })).san, 'Qh4#');
  assert.deepEqual(rules.legalMoves(game), game.legalMoves());
  const repeated = rules.newGame({ moves: 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'.split(' ') });
  assert.equal(rules.status(repeated).outcome.reason, 'repetition');
});

test('a review tells of nothing after its abort', async () => {
  for (const aborter of ['onMove', 'onProgress']) {
    const stopper = new AbortController();
    const late = [];
    const hear = (name) => () => {
      if (stopper.signal.aborted) late.push(name);
      if (name === aborter) stopper.abort();
    };
    const listeners = { onMove: hear('onMove'), onProgress: hear('onProgress') };
    const request = { moves: ['f3', 'e5', 'g4', 'Qh4'], depth: 2, signal: stopper.signal };
    await assert.rejects(engine.review({ ...request, ...listeners }), { name: 'AbortError' });
    await engine.newGame();
    assert.deepEqual(late, []);
  }
});

test('an endless analysis ends when it is left, aborted or displaced', async () => {
  for await (const { depth } of engine.analyse({ depth: 99 })) if (depth >= 5) break;

  const controller = new AbortController();
  const aborted = async () => {
    for await (const _ of engine.analyse({ signal: controller.signal })) controller.abort('enough');
  };
  await assert.rejects(aborted, (reason) => reason === 'enough');

  const displaced = collect(engine.analyse());
  assert.equal((await engine.bestMove({ ...mateBy(1), depth: 2 })).move, 'b1b8');
  assert.equal(
    (await displaced).findIndex((update) => update.displaced),
    (await displaced).length - 1,
  );
  assert.ok((await displaced).at(-1).lines[0].pv.length > 0);

  const limited = collect(engine.analyse({ depth: 3 }));
  await engine.bestMove({ depth: 1 });
  assert.ok((await limited).every((update) => !update.displaced));
});

test('an abort ends a running or a waiting call, and no other', async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const calls = [running, waiting].map(({ signal }) => engine.bestMove({ depth: 99, signal }));
  const last = engine.bestMove({ ...mateBy(2), depth: 9 });
  await setTimeout(20);
  waiting.abort();
  await assert.rejects(calls[1], { name: 'AbortError' });
  running.abort();
  await assert.rejects(calls[0], { name: 'AbortError' });
  assert.equal((await last).depth, 9);
  await assert.rejects(engine.bestMove({ signal: running.signal }), { name: 'AbortError' });
});

test('raw lines and typed calls do not mix', async () => {
  const lines = [];
  const stopListening = engine.onLine((line) => lines.push(line));
  engine.send(`position fen ${mateBy(3).fen}`);
  const typed = engine.bestMove({ ...mateBy(4), depth: 3 });
  engine.send('go depth 1');
  assert.equal((await typed).move, 'e1e8');
  stopListening();
  assert.deepEqual([lines.length, lines[1]], [2, 'bestmove d1d8']);
});

test('a new game searches as the first did', async () => {
  const search = () => engine.newGame().then(() => engine.bestMove({ nodes: 30_000 }));
  assert.deepEqual(await search(), await search());
});

test('a review finds the blunder, and the better move', async () => {
  const progress = [];
  const moves = ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7'];
  const review = await engine.review({
    moves,
    nodes: 20_000,
    onProgress: (...told) => progress.push(told),
  });
  const [blunder, mate] = review.moves.slice(-2);
  assert.deepEqual(
    [blunder.uci, blunder.judgement, blunder.score],
    ['g8f6', 'blunder', { type: 'mate', value: 1 }],
  );
  assert.ok(['g6', 'Qe7', 'Qf6'].includes(blunder.best.pvSan[0]));
  assert.deepEqual([mate.san, mate.judgement, mate.score.winner], ['Qxf7#', 'best', 'white']);
  assert.ok(
    review.accuracy.white > 75 && review.accuracy.black < 50,
    JSON.stringify(review.accuracy),
  );
  assert.deepEqual([progress.length, progress.at(-1)], [8, [8, 8]]);
});

test('a review does not depend on earlier searches', async () => {
  const request = { moves: ['e4', 'e5', 'f4', 'exf4'], nodes: 5000 };
  assert.deepEqual(await engine.review(request), await engine.review(request));
});

test('accuracy follows the published formula, for whoever moves first', async () => {
  // Stalemating instead of mating drops Black's chances from those of 1,000 centipawns to 50.
  const { accuracy } = await engine.review({
    fen: '8/8/8/8/8/1k6/7q/K7 b',
    moves: ['Qc2'],
    depth: 5,
  });
  assert.equal(accuracy.white, null);
  assert.equal(accuracy.black.toFixed(2), '10.85');
});

test('two threads search together', async () => {
  const team = await createEngine({ threads: 2, hashMb: 4 });
  const best = await team.bestMove({ fen: 'r6k/6pp/8/6N1/2Q5/8/6PP/7K w', nodes: 2_000_000 });
  assert.deepEqual([team.threads, best.san, best.score.value], [2, 'Nf7+', 4]);
  team.terminate();
});

test('terminate settles every pending call, and every later one', async () => {
  const doomed = await createEngine();
  const calls = [
    doomed.bestMove({ depth: 99 }),
    collect(doomed.analyse()),
    doomed.review({ moves: ['e4'] }),
  ];
  await setTimeout(20);
  doomed.terminate();
  const settled = [...calls, doomed.newGame()].map((call) =>
    assert.rejects(call, failsWith('terminated', /terminated/)),
  );
  await Promise.all(settled);
});

test('a missing or wrong wasm file rejects with what to do', async () => {
  await assert.rejects(
    createEngine({ wasmUrl: '/no/such.wasm' }),
    failsWith('load-failed', /wasmUrl/),
  );
  await assert.rejects(
    createEngine({ wasmUrl: path('package.json') }),
    failsWith('load-failed', /wasmUrl/),
  );
  await assert.rejects(
    createEngine({ wasmUrl: path('web/dist/crosier-rules.wasm') }),
    failsWith('load-failed', /this version/),
  );
});

test('Node keeps its globals, waits for a raw search, and exits when the engine is idle', () => {
  const script = `
    const before = Object.getOwnPropertyNames(globalThis).join();
    const engine = await (await import('crosier')).createEngine({ threads: 2 });
    await (await import('crosier/rules')).loadRules();
    await import('crosier/element');
    engine.onLine((line) => line.startsWith('bestmove') && console.log(before === Object.getOwnPropertyNames(globalThis).join()));
    engine.send('go movetime 300');`;
  assert.equal(
    output([process.execPath, '--input-type=module', '--eval', script], { cwd: path() }),
    'true\n',
  );
});
