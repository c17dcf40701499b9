import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leadingHabits, strongestPoint, weeklyTask } from './habit-ranking.ts';

test('habits are ranked by what they cost, and need enough games', () => {
  const errors = (game) => [
    { habit: 'allowed pawn', cost: 0.06 },
    ...(game < 3 ? [{ habit: 'missed mate', cost: 0.5 }] : []),
    ...(game < 1 ? Array(4).fill({ habit: 'allowed fork', cost: 0.9 }) : []),
    { cost: 0.9 },
  ];
  const games = Array.from({ length: 10 }, (_, game) => ({
    errors: errors(game).map((error) => ({ ...error, gameId: game })),
  }));
  assert.deepEqual(
    leadingHabits(games).map(({ habit, errors, cost }) => [habit, errors.length, cost.toFixed(1)]),
    [
      ['missed mate', 3, '1.5'],
      ['allowed pawn', 10, '0.6'],
    ],
  );
  assert.deepEqual(leadingHabits(games.slice(0, 9)), []);
});

/** Games that each have these errors, as habits and their costs. */
const gamesWith = (count, costs, rest) =>
  Array.from({ length: count }, (_, gameId) => ({
    errors: Object.entries(costs).map(([habit, cost]) => ({ habit, cost, gameId })),
    ...rest,
  }));

test('the habit in which the user differs from their peers leads, though another costs more', () => {
  const expected = {
    'allowed hanging': { count: 0.9, cost: 0.4 },
    'missed fork': { count: 0.2, cost: 0.02 },
    'allowed mate': { count: 0.5, cost: 0.2 },
  };
  const games = gamesWith(10, { 'allowed hanging': 0.5, 'missed fork': 0.1 }, { expected });
  const ranked = (some) =>
    leadingHabits(some).map(({ habit, peers }) => `${habit} ${peers?.verdict}`);
  assert.deepEqual(ranked(games), ['missed fork more', 'allowed hanging alike']);
  assert.equal(strongestPoint(games).habit, 'allowed mate');
  games[0].expected = undefined;
  assert.deepEqual(ranked(games), ['allowed hanging undefined', 'missed fork undefined']);
});

test("the week's task is not changed by the week's games", () => {
  const at = (date) => Date.parse(`2024-03-${date}`);
  const games = [
    ...gamesWith(10, { 'missed fork': 0.1 }, { day: at('10T23:00') }),
    ...gamesWith(4, { 'allowed mate': 0.9 }, { day: at('11T00:30') }),
  ];
  const taskOn = (date) => weeklyTask(games, ({ day }) => day, at(date));
  assert.deepEqual(taskOn('17T23:00'), {
    habit: 'missed fork',
    thisWeek: { times: 0, games: 4 },
    before: { times: 10, games: 10 },
  });
  assert.equal(taskOn('18T00:30').habit, 'allowed mate');
});
