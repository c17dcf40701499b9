import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START_FEN } from 'crosier/game';
import { onlineGame } from '../../../tests/support/game-sites.js';
import { adviceOnAddress, lichessGameIn, userNameIn } from './addresses.ts';
import '../../../tests/support/studies.js';

test('names and links are taken as people paste them', () => {
  for (const text of [
    ' Ann_1 ',
    '@Ann_1',
    'https://lichess.org/@/Ann_1/all',
    'chess.com/member/Ann_1?x',
  ])
    assert.equal(userNameIn(text), 'Ann_1');
  for (const text of ['', 'Ann Smith', '../account', 'ann?max=1'])
    assert.throws(() => userNameIn(text), /a user name has/);
  for (const [text, bottom, ply] of [
    ['https://lichess.org/abcd1234', undefined, 0],
    [' lichess.org/abcd1234WXYZ\n', undefined, 0],
    ['(https://lichess.org/abcd1234/black#17).', 'black', 17],
    ['Check out my game: https://Lichess.org/abcd1234', undefined, 0],
  ])
    assert.deepEqual(lichessGameIn(text), { id: 'abcd1234', bottom, ply });
  for (const text of [
    onlineGame(1),
    'https://lichess.org/@/Ann',
    'https://notlichess.org/abcd1234',
    'https://lichess.org/training',
    'https://lichess.org/analysis#3',
  ])
    assert.equal(lichessGameIn(text), undefined);
});

test('a game or a position that mentions an address is not taken for one', () => {
  const address = 'https://www.chess.com/game/live/1';
  assert.match(adviceOnAddress(address), /a Chess.com game/);
  for (const text of [
    `[Link "${address}"]`,
    `[Site "?"] ${address}`,
    `e4 e5 { ${address} }`,
    `1. e4 e5 ${address}`,
    `e4 e5 ; ${address}`,
    `${START_FEN} c0 "${address}";`,
    START_FEN,
  ])
    assert.equal(adviceOnAddress(text), undefined, text);
});
