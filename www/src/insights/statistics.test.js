import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START_FEN } from 'crosier/game';
import { PHASES, phaseOf } from './findings.ts';
import { byOpening } from './statistics.ts';
import '../../../tests/support/studies.js';

test('phases go by the move and the pieces, and openings by colour and family', () => {
  assert.deepEqual(
    [START_FEN, START_FEN.replace(/1$/, '13'), 'rnb1k3/8/8/8/8/8/8/RNB1K3 w - - 0 9'].map(phaseOf),
    PHASES,
  );
  const game = (side, openingHashes, Result) => ({ side, openingHashes, tags: { Result } });
  const games = [
    ...['0-1', '0-1', '1/2-1/2', '1-0', '*'].map((result) =>
      game('black', 'Sicilian: Dragon', result),
    ),
    game('black', 'Sicilian: Najdorf', '0-1'),
    game('black', 'French', '1-0'),
    game('white', 'French', '1-0'),
  ];
  assert.deepEqual(byOpening(games, 'black', (openingHashes) => openingHashes).openings, [
    { name: 'Sicilian', games: 5, won: 3, drawn: 1, lost: 1, score: 70 },
    { name: 'French', games: 1, won: 0, drawn: 0, lost: 1, score: undefined },
  ]);
});
