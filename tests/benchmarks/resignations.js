// How often people give up a game in which they are behind: node resignations.js GAMES.pgn, from Lichess.

import { readFileSync } from 'node:fs';
import { loadRules } from 'crosier/rules';
import { printTable } from './support.js';

const RATINGS = [0, 1200, 1600, 2000, 2400];
const DEFICITS = [3, 6, 9];
const GAMES_PER_RATING = 1200;
const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, P: -1, N: -3, B: -3, R: -5, Q: -9 };

const whiteDeficit = (fen) =>
  [...fen.split(' ')[0]].reduce((sum, letter) => sum + (WORTH[letter] ?? 0), 0);

const rules = await loadRules();
const tallies = RATINGS.map(() => ({ games: 0, turns: [0, 0, 0], ends: [0, 0, 0] }));
for await (const { tags, read } of rules.readPgn(readFileSync(process.argv[2]))) {
  const rating = (Number(tags.WhiteElo) + Number(tags.BlackElo)) / 2;
  const tally = tallies[RATINGS.findLastIndex((least) => rating >= least)];
  if (/bullet|\?/i.test(tags.Event) || !tally || tally.games === GAMES_PER_RATING) continue;
  const {
    moves,
    tags: { Result },
  } = read();
  if (!/[01]/.test(Result)) continue;
  tally.games++;
  for (const [ply, { fen, san }] of moves.entries()) {
    const [sign, loss] = ply % 2 ? [1, '0-1'] : [-1, '1-0'];
    // A piece that is taken back at once is no deficit.
    const deficit = Math.min(
      ...[fen, moves[ply + 1]?.fen ?? fen].map((at) => sign * whiteDeficit(at)),
    );
    const band = DEFICITS.findLastIndex((least) => deficit >= least);
    if (band < 0 || san.endsWith('#')) continue;
    tally.turns[band]++;
    tally.ends[band] += Number(ply === moves.length - 1 && Result === loss);
  }
}

printTable(
  ['Rated from', 'Games', ...DEFICITS.map((deficit) => `${deficit} behind`)],
  tallies.map(({ games, turns, ends }, index) => [
    RATINGS[index],
    games,
    ...turns.map((count, band) => `${((100 * ends[band]) / count).toFixed(1)}% of ${count}`),
  ]),
);
