// The chances of people's moves, and what the site and the element make of them.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { thinkingTime } from '../../web/game/pace.ts';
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
const _timeFor = (changes) => thinkingTime({ ...HARD, ...changes }, 0.5);
