import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../../tests/support/random.js';
import { ratingHistory, suggestedFor } from './rating.ts';

test("a first game moves the rating as Glickman's formulas say", () => {
  const after = (score) => ratingHistory(1500, [{ level: 1500, score }])[1];
  assert.deepEqual(
    [0, 0.5, 1].map((score) => after(score).rating),
    [1265, 1500, 1735],
  );
  assert.ok(after(1).isProvisional);
});

test("against the suggested opponents, the rating settles at a player's strength", () => {
  const random = seeded(7);
  for (const strength of [500, 1100, 1700, 2300]) {
    const results = [];
    const current = () => ratingHistory(1200, results).at(-1);
    while (results.length < 100) {
      const level = suggestedFor(current().rating).elo;
      const expected = 1 / (1 + 10 ** ((level - strength) / 400));
      results.push({ level, score: Number(random(1000) < 1000 * expected) });
    }
    assert.ok(Math.abs(current().rating - strength) < 150, `${current().rating} for ${strength}`);
    assert.ok(!current().isProvisional);
  }
});

test('no run of losses takes the rating below 100', () => {
  assert.equal(ratingHistory(400, Array(200).fill({ level: 400, score: 0 })).at(-1).rating, 100);
});
