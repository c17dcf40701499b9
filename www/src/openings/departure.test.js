import assert from 'node:assert/strict';
import { test } from 'node:test';
import { repertoireOf } from '../../../tests/support/repertoires.js';
import { entryFor } from '../../../tests/support/studies.js';
import { departureFinder, describeDeparture } from './departure.ts';

test('a game says where it left the repertoire, and who left it', async () => {
  const repertoire = await repertoireOf('white', '1. d4 d5 2. Nf3 (2. Bf4) Nf6 3. c4');
  const expected = {
    '1. d4 d5 2. c4 e6': 'You left your repertoire with 2. c4, in place of Nf3 or Bf4.',
    '1. d4 f5 2. g3': 'Your opponent left your repertoire with 1… f5.',
    '1. Nf3 Nf6 2. d4 d5 3. c4 e6': 'Your repertoire ended before 3… e6.',
    '1. d4 d5 2. Nf3': 'The game stayed inside your repertoire.',
    '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n\n1. e4': undefined,
  };
  for (const [pgn, text] of Object.entries(expected)) {
    const departure = departureFinder(repertoire)((await entryFor(pgn)).keyHashes.split(' '));
    assert.equal(
      departure && describeDeparture(repertoire, departure).replace('\u00a0', ' '),
      text,
    );
  }
});
