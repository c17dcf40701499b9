import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadRules } from 'crosier/rules';
import { lineOf } from '../../tests/support/studies.js';
import { combination } from './combination.ts';

const rules = await loadRules();

const FORK = 'r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1';

const PIN = '4k3/7p/8/5p2/4n3/8/5P1P/R5K1 w - - 0 1';

test('a combination ends with the move that wins the material', () => {
  for (const [fen, sans, plies, gain] of [
    [FORK, 'Nc7+ Kd7 Nxa8 Kc6 Kd2 Kb7', 3, 5],
    [FORK, 'Kd2 Kd7 Nf6+ Ke6', 1, 0],
    [PIN, 'Re1 h6 f3 Kd7 fxe4 Kd6', 5, 3],
    [PIN, 'Re1 h6 h3 h5 f3 Kd7 fxe4', 1, 0],
    ['3q3k/5p1p/8/4N3/8/8/7P/4R1K1 w - - 0 1', 'Nxf7+ Kg7 Nxd8 Kf6 Re6+ Kf5', 3, 10],
    ['6k1/3q1p1p/8/8/4N3/8/7P/R5K1 w - - 0 1', 'Ra8+ Kg7 Rg8+ Kxg8 Nf6+ Kg7 Nxd7', 7, 4],
  ]) {
    const found = combination(rules, { fen }, lineOf(fen, sans).pv);
    assert.deepEqual([found.line.length, found.gain], [plies, gain], sans);
  }
});
