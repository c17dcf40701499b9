import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../../tests/support/random.js';
import { laterCard } from '../storage/puzzle.ts';
import { afterTry, graded, planDay, puzzlesOf } from './schedule.ts';
import '../../../tests/support/studies.js';

const DAY_MS = 86_400_000;

test('a puzzle goes with its game, unless another game has the same error', () => {
  const card = (id, gameId) => ({ id, puzzle: { gameId, ply: 4 }, schedule: { due: 7 } });
  const cards = [card('a', 'old'), card('b', 'gone'), card('c', 'gone'), { id: 'd', puzzle: null }];
  const errors = ['a', 'c', 'd'].map((id) => ({ id, error: { gameId: 'new', ply: 6 } }));
  assert.deepEqual(puzzlesOf(cards, [{ id: 'new' }, { id: 'old' }], errors), [
    { ...cards[2], puzzle: { gameId: 'new', ply: 6 } },
    cards[0],
  ]);
});

test('the schedule counts the days of the local calendar, at any hour and in any zone', (t) => {
  const zone = process.env.TZ;
  t.after(() => (zone ? Object.assign(process.env, { TZ: zone }) : delete process.env.TZ));
  const scheduleOf = (TZ, failedAt, solvedAt) => {
    process.env.TZ = TZ;
    // Los Angeles puts its clocks forward in the night between these two days.
    const failed = graded({}, 'failed', Date.parse(`2025-03-08T${failedAt}`));
    const { schedule } = graded(failed, 'solved', Date.parse(`2025-03-09T${solvedAt}`));
    const dates = [failed.schedule.due, schedule.due].map((due) => new Date(due).toDateString());
    return [schedule.stability, ...dates];
  };
  const expected = scheduleOf('UTC', '12:00', '12:00');
  assert.equal(expected[1], 'Sun Mar 09 2025');
  for (const TZ of ['America/Los_Angeles', 'Pacific/Auckland', 'Asia/Kolkata'])
    for (const hours of [
      ['20:00', '09:00'],
      ['00:30', '23:30'],
      ['23:30', '00:30'],
    ])
      assert.deepEqual(scheduleOf(TZ, ...hours), expected, `${TZ} ${hours}`);
});

test('a solved puzzle comes back ever later, a failed one sooner, and none twice in a day', () => {
  const random = seeded(11);
  let cards = Array.from({ length: 35 }, (_, id) => ({ id, puzzle: {} }));
  const gaps = [];
  for (let day = 0; day < 120; day++) {
    const now = Date.parse('2025-01-01T00:30') + day * DAY_MS + random(22) * 3_600_000;
    const { queue } = planDay(cards, now);
    assert.equal(queue.filter(({ schedule }) => !schedule).length, [10, 10, 10, 5][day] ?? 0);
    for (const card of queue) {
      const grade = card.id === 0 ? 'solved' : ['solved', 'solved', 'helped', 'failed'][random(4)];
      const next = graded(card, grade, now);
      if (card.id === 0) gaps.push(next.schedule.due - now);
      assert.ok(
        graded(card, 'failed', now).schedule.due < graded(card, 'solved', now).schedule.due,
      );
      assert.equal(laterCard(card, next), next);
      assert.equal(laterCard(next, card), next);
      assert.equal(laterCard(next, graded(card, 'solved', now + 1)), next);
      cards = cards.with(card.id, next);
    }
    const after = planDay(cards, now);
    assert.deepEqual([after.queue, after.done], [[], queue.length]);
  }
  assert.ok(gaps.length > 2 && gaps.slice(1).every((gap, index) => gap > gaps[index]), `${gaps}`);
});

test('a slip in a game is due at once, even after a try that day, and counts as a failure', () => {
  const noon = new Date(2024, 0, 10, 12).getTime();
  const drilled = afterTry({ id: 'a', puzzle: null, kind: 'opening' }, 'solved', noon);
  assert.deepEqual(Object.keys(drilled), ['id', 'puzzle', 'schedule']);
  assert.deepEqual(planDay([drilled], noon).queue, []);
  const slipped = { ...drilled, newSlipAt: noon + 1 };
  assert.deepEqual(planDay([slipped], noon + 2, 0).queue, [slipped]);
  const mended = afterTry(slipped, 'solved', noon + 2);
  assert.deepEqual([mended.slipAt, mended.schedule.lapses], [noon + 1, 1]);
  assert.ok(mended.schedule.due < drilled.schedule.due);
  assert.equal(laterCard(drilled, mended), mended);
  assert.equal(laterCard(mended, afterTry(mended, 'failed', noon + 3)), mended);
});
