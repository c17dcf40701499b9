import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../tests/support/random.js';
import { thinkingTime } from './pace.ts';

const evenly = (count) => Array(count).fill({ chance: 1 / count });

const MIDDLEGAME = Array(30).fill({ uci: 'g8f6', san: 'Nf6' });

const HARD = { chances: evenly(8), move: 'c3d5', history: MIDDLEGAME };

const timeFor = (changes) => thinkingTime({ ...HARD, ...changes }, 0.5);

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
    const time = thinkingTime(decision, random(1000) / 1000);
    assert.ok(time >= 0 && time <= Math.min(4000, clock.leftMs / 10), JSON.stringify(clock));
  }
  assert.ok(timeFor({ clock: { leftMs: 10_000, incrementMs: 0 } }) <= 250);
});
