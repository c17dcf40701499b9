// The chances of people's moves, and what the site and the element make of them.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { model, seeded } from '../support/models.js';
import { NATIVE, output } from '../support/programs.js';

const [engine, rules] = await Promise.all([createEngine(), loadRules()]);
after(() => engine.terminate());

const ITALIAN = 'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6'.split(' ');

test('a prediction names every legal move, the likeliest first', async () => {
  const chess960 = { fen: 'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w HAha - 0 1', chess960: true };
  for (const position of [{}, { moves: ITALIAN }, chess960]) {
    const moves = await engine.predict({ ...position, elo: 1500 });
    const names = (list) => list.map(({ uci, san }) => `${uci} ${san}`).sort();
    assert.deepEqual(names(moves), names(rules.legalMoves(position)));
    assert.ok(
      moves.every(({ chance }, rank) => chance > 0 && chance <= (moves[rank - 1]?.chance ?? 1)),
    );
    assert.ok(Math.abs(moves.reduce((sum, { chance }) => sum + chance, 0) - 1) < 1e-9);
  }
  assert.deepEqual(await engine.predict({ moves: ['f3', 'e5', 'g4', 'Qh4'], elo: 800 }), []);
});

test('a prediction refuses bad input, can be aborted, and owes nothing to earlier calls', async () => {
  const request = { moves: ITALIAN, elo: 2000 };
  const first = await engine.predict(request);
  for (const elo of [undefined, 399, 3001, '1500', Number.NaN])
    await assert.rejects(engine.predict({ elo }), { code: 'bad-option' });
  await assert.rejects(engine.predict({ moves: ['e5'], elo: 1500 }), { code: 'bad-move' });
  const stopper = new AbortController();
  const aborted = engine.predict({ ...request, signal: stopper.signal });
  stopper.abort();
  await assert.rejects(aborted, { name: 'AbortError' });
  await engine.bestMove({ moves: ITALIAN, depth: 8 });
  assert.deepEqual(await engine.predict(request), first);
});

test('a seed gives the same game in wasm and natively', async () => {
  for (const elo of [500, 1700]) {
    const options = { UCI_LimitStrength: true, UCI_Elo: elo, Seed: 5 };
    const commands = Object.entries(options).map(
      ([name, to]) => `setoption name ${name} value ${to}`,
    );
    const moves = [];
    while (moves.length < 30 && !rules.status({ moves }).outcome) {
      commands.push(`position startpos moves ${moves.join(' ')}`, 'go depth 99');
      moves.push((await engine.bestMove({ moves, elo, seed: 5 })).move);
    }
    assert.deepEqual(output([NATIVE, ...commands]).match(/(?<=bestmove )\w+/g), moves);
  }
});

const evenly = (count) => Array(count).fill({ chance: 1 / count });
const MIDDLEGAME = Array(30).fill({ uci: 'g8f6', san: 'Nf6' });
const HARD = { chances: evenly(8), move: 'c3d5', history: MIDDLEGAME };
const timeFor = (changes) => model.thinkingTime({ ...HARD, ...changes }, 0.5);

test('a level recaptures at once, thinks over a hard choice, and knows its openings', () => {
  const forced = timeFor({ chances: evenly(1) });
  assert.ok(forced <= 400);
  assert.equal(timeFor({ history: [...MIDDLEGAME, { uci: 'f6d5', san: 'Nxd5' }] }), forced);
  assert.ok(timeFor({}) > 2 * timeFor({ chances: evenly(2) }));
  assert.ok(timeFor({}) > 2 * timeFor({ history: [] }));
});

test('a level hurries when short of time, and never keeps a player waiting for long', () => {
  const random = seeded(1);
  for (let round = 0; round < 1000; round++) {
    const clock = { leftMs: random(2 ** (1 + random(22))), incrementMs: random(30_000) };
    const decision = { ...HARD, chances: evenly(1 + random(218)), clock };
    const time = model.thinkingTime(decision, random(1000) / 1000);
    assert.ok(time >= 0 && time <= Math.min(4000, clock.leftMs / 10), JSON.stringify(clock));
  }
  assert.ok(timeFor({ clock: { leftMs: 10_000, incrementMs: 0 } }) <= 250);
});

test("a player's rating is their own, their opponent's, or the level that they played", () => {
  for (const [tags, rating] of [
    [{ WhiteElo: '1234', BlackElo: '2000' }, 1250],
    [{ WhiteElo: '?', BlackElo: '2000' }, 2000],
    [{ White: 'You', Black: 'Crosier 800' }, 800],
    [{ WhiteElo: '100' }, 400],
    [{ WhiteElo: '3300' }, 3000],
    [{ WhiteElo: '-1', Black: 'Crosier' }, 1500],
  ])
    assert.equal(model.ratingOf(tags, 'white'), rating);
});

test('a chance is told in round numbers', () => {
  const sentences = [0.97, 0.68, 0.5, 0.21, 0.031, 0.004].map((chance) =>
    model.whoFinds(chance, 900, 'g6'),
  );
  assert.deepEqual(sentences, [
    'Nearly all players rated 900 find g6.',
    '7 in 10 players rated 900 find g6.',
    '1 in 2 players rated 900 finds g6.',
    '1 in 5 players rated 900 finds g6.',
    '1 in 30 players rated 900 finds g6.',
    'Fewer than 1 in 100 players rated 900 find g6.',
  ]);
});
