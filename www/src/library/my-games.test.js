import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DOWNLOADED, FETCHED, pgnOf, REMATCH } from '../../../tests/support/copies.js';
import { entryFor, studyOf } from '../../../tests/support/studies.js';
import { entryOf } from '../storage/entry.ts';
import { reviewIdOf } from '../storage/saved.ts';
import { likelyNames, myGamesAmong, outcomeOf, sideFinder } from './my-games.ts';

test("the person's games are found by any spelling, count once, and come newest first", async () => {
  const game = (white, black, date, moves = '1. e4') =>
    entryFor(
      `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n[Result "1-0"]\n\n${moves} 1-0`,
    );
  const entries = await Promise.all([
    game('Réti, Richard', 'A', '1924.01.01'),
    game('Réti, Richard', 'A', '1924.01.01', '1. e4 { The same game }'),
    game('B', 'reti,richard', '1925.01.01'),
    game('Réti', 'C', '1926.01.01'),
    game('Réti, Richard', 'D', '1927.01.01', ''),
  ]);
  const mine = myGamesAmong(entries, ['RETI, Richard']);
  assert.deepEqual(
    mine.map((each) => [each.side, outcomeOf(each)]),
    [
      ['black', 'lost'],
      ['white', 'won'],
    ],
  );
  assert.deepEqual(likelyNames(entries, []), [{ name: 'Réti, Richard', count: 4 }]);
  assert.deepEqual(likelyNames(entries, ['Réti, Richard']), []);
});

test('a game against Crosier that somebody else has shared is not mine', async () => {
  const pgn = '[Site "Crosier"]\n[White "You"]\n[Black "Crosier 1500"]\n\n1. e4 1-0';
  const entries = await Promise.all(['link', reviewIdOf('own')].map((id) => entryFor(pgn, id)));
  assert.deepEqual(entries.map(sideFinder([])), [undefined, 'white']);
});

test('two records count as one game unless they differ in a fact that both have', async () => {
  const day = { Date: '2024.02.04' };
  const timed = (clock) => pgnOf(day, `1. e4 { [%clk ${clock}] } e5`);
  for (const [count, ...records] of [
    [1, FETCHED, DOWNLOADED],
    [1, FETCHED, { ...day, EndTime: '12:08:19 GMT+0530' }],
    [1, FETCHED, { ...day, Link: 'https://www.chess.com/analysis/game/live/100?tab=review' }],
    [1, FETCHED, day],
    [2, FETCHED, { Date: '2024.02.03' }],
    [2, FETCHED, DOWNLOADED, REMATCH],
    [2, day, FETCHED, { ...FETCHED, UTCTime: '07:00:00' }],
    [2, DOWNLOADED, { ...DOWNLOADED, EndTime: '23:38:19 PST' }],
    [2, DOWNLOADED, { ...DOWNLOADED, ...day }],
    [2, day, { ...day, Result: '0-1' }],
    [2, { ...day, Round: '1' }, { ...day, Round: '2' }],
    [2, { Site: 'https://lichess.org/game0001' }, { Site: 'https://lichess.org/game0002' }],
    [1, timed('0:02:58.4'), timed('0:02:58'), day],
    [2, timed('0:02:58'), timed('0:02:51')],
  ]) {
    const entries = await Promise.all(
      records.map(async (record, id) => {
        const { stored } = await studyOf(typeof record === 'string' ? record : pgnOf(record));
        return entryOf({ id: `${id}`, savedAt: 0, content: stored });
      }),
    );
    for (const order of [entries, entries.toReversed()])
      assert.equal(myGamesAmong(order, ['Ann']).length, count, JSON.stringify(records));
  }
});

test('two games against Crosier with the same moves on one day count twice', async () => {
  const { stored } = await studyOf(pgnOf({ White: 'You', Date: '2024.02.04' }));
  const entries = ['one-review', 'one-review-copy', 'two-review'].map((id) =>
    entryOf({ id, savedAt: 0, content: stored }),
  );
  assert.equal(myGamesAmong(entries, []).length, 2);
});
