import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findingsFor } from '../../../tests/support/findings.js';
import { annsGames } from '../../../tests/support/my-games.js';
import { byClock } from './statistics.ts';

test('an error is set against the time that was left before it', async () => {
  const clock = (seconds) => `{ [%clk 0:00:${seconds}] }`;
  const { timed, errors } = await findingsFor(
    annsGames(
      `1. e4 ${clock(50)} e5 ${clock(11)} 2. Nf3 ${clock(10)} Nc6 3. Ba6 ${clock('02')} bxa6`,
    ),
  );
  assert.deepEqual(timed, [
    { share: 1, isError: false },
    { share: 0.2, isError: true },
  ]);
  assert.deepEqual(
    errors.map(({ ply, habit }) => [ply, habit]),
    [[4, 'allowed hanging']],
  );
  const bands = byClock(Array(40).fill({ timed }));
  assert.deepEqual(
    bands.map(({ rate }) => rate),
    [0, undefined, undefined, 100, undefined],
  );
  assert.ok(byClock(Array(39).fill({ timed })).every(({ rate }) => rate === undefined));
});

test("a daily game's clocks are not taken for the time left", async () => {
  const moves = '1. e4 { [%clk 0:00:05] } e5 2. Nf3 { [%clk 0:41:00] } Nc6 3. Ba6 bxa6';
  const timedUnder = async (control) =>
    (await findingsFor(`[TimeControl "${control}"]\n${annsGames(moves)}`)).timed.length;
  assert.equal(await timedUnder('1/259200'), 0);
  assert.equal(await timedUnder('1/86400'), 0);
  assert.equal(await timedUnder('40/7200'), 2);
});

test('a phase counts only while the game is open', async () => {
  const phasesOf = async (pgn) => Object.keys((await findingsFor(pgn)).phases);
  assert.deepEqual(await phasesOf('1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *'), ['opening']);
  const won = '[FEN "4k3/8/8/8/8/8/8/QQ2K3 w - - 0 1"]\n\n1. Kf2 Ke7 2. Ke1 Ke8 3. Kd2 Ke7 *';
  assert.deepEqual(await phasesOf(won), []);
});

test('a won position that was not won costs the points dropped, unless the clock decided', async () => {
  const moves = '1. e4 e5 2. Nf3 Qh4 3. Nxh4 d6 4. Qg4 Bxg4';
  const spoilt = async (tags, result) => {
    const { unconverted } = await findingsFor(`${tags}[Result "${result}"]\n\n${moves} ${result}`);
    return unconverted && [unconverted.played.san, unconverted.cost];
  };
  assert.deepEqual(await spoilt('', '1/2-1/2'), ['Qg4', 0.5]);
  assert.equal(await spoilt('', '1-0'), undefined);
  assert.equal(await spoilt('[Termination "Time forfeit"]\n', '0-1'), undefined);
});
