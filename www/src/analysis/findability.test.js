import assert from 'node:assert/strict';
import { test } from 'node:test';
import { peersOf, ratingOf, userIn, whoFinds } from './findability.ts';
import '../../../tests/support/studies.js';

test("Chess.com's ratings are put on Lichess's scale, and FIDE's of an event there are not", () => {
  const ratingAt = (Site, WhiteElo) => ratingOf({ Site, WhiteElo }, 'white');
  for (const site of ['Chess.com', 'https://www.chess.com/game/live/1']) {
    assert.deepEqual(
      ['100', '1000', '1500', '2500', '?'].map((elo) => ratingAt(site, elo)),
      [750, 1400, 1750, 2500, 1500],
    );
  }
  for (const site of ['chess.com INT', 'https://lichess.org/abcd1234'])
    assert.equal(ratingAt(site, '1000'), 1000);
});

test("a player's rating is their own, their opponent's, or the level that they played", () => {
  for (const [tags, rating] of [
    [{ WhiteElo: '1234', BlackElo: '2000' }, 1250],
    [{ WhiteElo: '?', BlackElo: '2000' }, 2000],
    [{ White: 'You', Black: 'Crosier 800' }, 800],
    [{ White: 'You', Black: 'Bolt (Crosier 700)' }, 700],
    [{ WhiteElo: '100' }, 400],
    [{ WhiteElo: '3300' }, 3000],
    [{ WhiteElo: '-1', Black: 'Crosier' }, 1500],
  ])
    assert.equal(ratingOf(tags, 'white'), rating);
});

test('a chance is told in round numbers', () => {
  const sentences = [0.97, 0.68, 0.5, 0.21, 0.083, 0.031, 0.004].map((chance) =>
    whoFinds(chance, 'players rated 900', 'g6'),
  );
  assert.deepEqual(sentences, [
    'Nearly all players rated 900 find g6.',
    '7 in 10 players rated 900 find g6.',
    '1 in 2 players rated 900 finds g6.',
    'Only 1 in 5 players rated 900 finds g6.',
    'Only 1 in 12 players rated 900 finds g6.',
    'Only 1 in 30 players rated 900 finds g6.',
    'Fewer than 1 in 100 players rated 900 find g6.',
  ]);
});

test("a rating is called the user's only if the game gives it", () => {
  const tags = { White: 'Tal, M.', Black: 'Bob', WhiteElo: '1210' };
  const user = userIn(tags, ['tal m']);
  assert.equal(peersOf(tags, 'white', user), 'players at your rating');
  assert.equal(peersOf(tags, 'black', user), 'players rated 1200');
  assert.equal(peersOf(tags, 'black', userIn(tags, ['Bob'])), 'players rated 1200');
});
