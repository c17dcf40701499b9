import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../../../tests/support/findings.js';
import { seeded } from '../../../tests/support/random.js';
import { repertoireOf } from '../../../tests/support/repertoires.js';
import { rules } from '../app/rules.ts';
import { Adviser } from './adviser.ts';
import { remarksOn } from './audit.ts';
import { commonestFirst, coverageOf, drawReply, sansTo } from './coverage.ts';

const adviser = new Adviser(engine);
const modelled = (node) => adviser.chances(node, { elo: 1600 });

/** A model in which people play only these moves, by the moves before them. */
const scripted = (table) => async (node) =>
  Object.entries(table[sansTo(node).join(' ')] ?? {}).map(([san, chance]) => ({
    ...rules.play({ fen: node.fen }, san),
    chance,
  }));

test('a reply that transposes stays inside, and the likeliest gap comes first', async () => {
  const repertoire = await repertoireOf('white', '1. d4 d5 (1... Nf6 2. Nf3) 2. Nf3 Nf6 3. c4');
  const predict = scripted({
    d4: { d5: 0.5, Nf6: 0.25, f5: 0.25 },
    'd4 d5 Nf3': { Nf6: 0.25, c5: 0.75 },
    'd4 Nf6 Nf3': { d5: 0.5, g6: 0.5 },
  });
  const coverage = await coverageOf(repertoire, predict);
  assert.deepEqual(coverage.shares.slice(0, 3), [1, 0.75, 0.25]);
  assert.deepEqual(coverage.gaps, [
    { sans: ['d4', 'd5', 'Nf3', 'c5'], move: 3, share: 0.375 },
    { sans: ['d4', 'f5'], move: 2, share: 0.25 },
    { sans: ['d4', 'Nf6', 'Nf3', 'g6'], move: 3, share: 0.125 },
  ]);
  const order = commonestFirst(repertoire.questions.toReversed(), coverage);
  assert.deepEqual(order.slice(0, 2).map(sansTo), [[], ['d4', 'd5']]);
});

test('no game is left inside after the last kept move, whatever the rounding', async () => {
  const repertoire = await repertoireOf('black', '1. e4 c6 (1... e6) 2. d4 d5');
  const { shares } = await coverageOf(repertoire, modelled);
  assert.ok(shares[1] > 0);
  assert.deepEqual(shares.slice(2), Array(18).fill(0));
});

test('a game that ends in a mate of the repertoire stays inside', async () => {
  const repertoire = await repertoireOf('black', '1. f3 e5 2. g4 Qh4#');
  const { shares } = await coverageOf(repertoire, scripted({ '': { f3: 1 }, 'f3 e5': { g4: 1 } }));
  assert.equal(shares.at(-1), 1);
});

test('the coverage is that of simulated games', async (t) => {
  const repertoire = await repertoireOf(
    'black',
    `1. e4 (1. d4 d5 2. c4 (2. Nf3 Nf6 3. c4 c6) (2. Bf4 c5) c6 3. Nf3 (3. Nc3 Nf6 4. Nf3 dxc4) Nf6 4. Nc3)
    (1. Nf3 d5 (1... Nf6)) c6 2. d4 (2. Nf3 d5 3. exd5 cxd5 4. d4 Nc6) (2. Nc3 d5) d5 3. Nc3 (3. Nd2 dxe4)
    (3. e5 Bf5 (3... c5) 4. Nf3 e6 5. Be2 c5) (3. exd5 cxd5) dxe4 4. Nxe4 Bf5 5. Ng3 Bg6`,
  );
  const { shares } = await coverageOf(repertoire, modelled);
  const random = seeded(5);
  const games = 20_000;
  const legal = new Map();
  const replyTo = async ({ fen }) => {
    if (!legal.has(fen)) legal.set(fen, rules.legalMoves({ fen }));
    const chances = await modelled(repertoire.nodeAt(fen));
    let lot = random(1e6) / 1e6;
    const isDrawn = ({ chance }) => {
      lot -= chance;
      return lot < 0;
    };
    const { uci } = chances.find(isDrawn) ?? chances[0];
    return legal.get(fen).find((move) => move.uci === uci);
  };
  const inside = Array(6).fill(0);
  for (let game = 0; game < games; game++) {
    let node = repertoire.root;
    for (let move = 0; node; move++) {
      const kept = repertoire.movesAt((await replyTo(node)).fen);
      node = kept[random(kept.length || 1)];
      if (node) inside[move]++;
    }
  }
  const gaps = inside.map((count, move) => Math.abs(count / games - shares[move]));
  t.diagnostic(`The widest gap is ${(100 * Math.max(...gaps)).toFixed(2)} points`);
  assert.ok(shares[3] > 0.05 && gaps.every((gap) => gap < 0.012), `${shares} ${inside}`);
});

test('the page gets a turn while the coverage is worked out', async (t) => {
  const repertoire = await repertoireOf('white', '1. e4 e5 2. Nf3');
  let calls = 0;
  t.mock.method(performance, 'now', () => 100 * calls++);
  const events = [];
  setTimeout(() => events.push('turn'));
  await coverageOf(repertoire, scripted({ e4: { e5: 1 } }));
  assert.deepEqual(events, ['turn']);
});

test('replies are drawn by their chances, among those that are wanted', () => {
  const { fen } = rules.newGame();
  const chances = Object.entries({ e2e4: 0.6, d2d4: 0.3, c2c4: 0.1 }).map(([uci, chance]) => ({
    uci,
    chance,
  }));
  const wanted = ['d4', 'c4'].map((san) => rules.play({}, san).fen);
  const draw = (_, lot) =>
    drawReply(fen, chances, (next) => wanted.includes(next), (lot + 0.5) / 100).san;
  const drawn = Array.from({ length: 100 }, draw);
  assert.deepEqual(
    ['d4', 'c4'].map((san) => drawn.filter((one) => one === san).length),
    [75, 25],
  );
  assert.equal(
    drawReply(fen, chances, () => false),
    undefined,
  );
});

test('a kept blunder is an error, and a likely reply that allows mate is a trap', async () => {
  const repertoire = await repertoireOf('white', '1. e4 e5 (1... Nf6 2. Qh5) 2. Bc4 Nc6 3. Qh5');
  const found = async (moves) => {
    const node = repertoire.root.follow(moves.split(' ')).at(-1);
    const remarks = await remarksOn(repertoire, node, adviser, { elo: 600 });
    return remarks.map(({ verdict }) => verdict.san);
  };
  assert.deepEqual(await found('e4 Nf6'), ['Qh5']);
  assert.ok((await found('e4 e5 Bc4 Nc6 Qh5')).includes('Nf6'));
  assert.deepEqual(await found('e4'), []);
});
