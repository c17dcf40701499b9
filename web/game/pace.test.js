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

test('a level thinks longer the more time it has, and never keeps a player waiting for long', () => {
  const at = (leftMs) => timeFor({ clock: { leftMs, incrementMs: 0 } });
  assert.ok(at(180_000) > 2 * at(30_000));
  assert.ok(at(10_000) <= 250);
  assert.ok(at(10 ** 7) <= 12_000);
  assert.ok(timeFor({ chances: evenly(218) }) <= 3500);
});

test('no wait eats into the last seconds of the clock', () => {
  const random = seeded(1);
  for (let round = 0; round < 1000; round++) {
    const clock = { leftMs: random(2 ** (1 + random(22))), incrementMs: random(30_000) };
    const decision = { ...HARD, chances: evenly(1 + random(218)), clock };
    const time = thinkingTime(decision, random(1000) / 1000);
    assert.ok(time >= 0 && time <= Math.max(0, clock.leftMs - 8000) / 8, JSON.stringify(clock));
  }
});
