import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../../../tests/support/findings.js';
import { studyOf } from '../../../tests/support/studies.js';
import { Analyst } from '../analysis/analyst.ts';
import { expectedIn } from './peers.ts';

/** Every move but the mate leaves White a queen and a rook behind. */
const MATE_OR_LOSE = '6k1/5ppp/8/8/8/8/qr3PPP/2R3K1 w - - 0 1';

test('the expectation is the chance of erring, whether or not the user erred', async () => {
  const expectedAfter = async (san) => {
    const study = await studyOf(`[WhiteElo "400"]\n[FEN "${MATE_OR_LOSE}"]\n\n1. ${san} *`);
    await new Analyst(study, engine).review();
    const expected = await engine.use((running) => expectedIn(study, 'white', running));
    return Object.values(expected).reduce((sum, { count }) => sum + count, 0);
  };
  const fen = MATE_OR_LOSE;
  const moves = await engine.use((running) => running.predict({ fen, elo: 400 }));
  const missing = 1 - moves.find(({ uci }) => uci === 'c1c8').chance;
  assert.ok(missing > 0.01);
  for (const san of ['Rc8#', 'h3'])
    assert.ok(Math.abs((await expectedAfter(san)) - missing) < 1e-4, san);
});
