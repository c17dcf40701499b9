import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rules, startRules } from '../app/rules.ts';
import { listMoves } from './explorer-moves.ts';

await startRules();

test('rare moves are listed if they were played or kept, and my own kept move leads', () => {
  const shares = { e2e4: 0.6, d2d4: 0.38, b2b3: 0.01, a2a3: 0.006, h2h4: 0.004 };
  const chances = Object.entries(shares).map(([uci, chance]) => ({ uci, chance }));
  const tallies = new Map([['h2h4', { games: 1, won: 1, drawn: 0, lost: 0 }]]);
  const listed = (isMine) =>
    listMoves(rules.legalMoves({}), chances, tallies, ['b2b3'], isMine).map(({ move }) => move.san);
  assert.deepEqual(listed(false), ['e4', 'd4', 'b3', 'h4']);
  assert.deepEqual(listed(true), ['b3', 'e4', 'd4', 'h4']);
});
