// How soon the coach answers, and how well: npx tsx coach-mode.js GAMES.pgn [COUNT], people's games.
// For a slow device: SLOWER=5 NODE_OPTIONS="--import ./slowed.js" before it.

import { readFileSync } from 'node:fs';
import { createEngine } from 'crosier';
import { positionOf } from 'crosier/game';
import { rules, startRules } from '../../www/src/app/rules.ts';
import { findBlunder, findThreat } from '../../www/src/play/coach.ts';
import { median, printTable } from './support.js';

await startRules();
const engine = await createEngine();
const lazyEngine = { use: (task) => task(engine) };
const { signal } = new AbortController();

const moves = [];
let games = Number(process.argv[3] ?? 10);
for await (const { read } of rules.readPgn(readFileSync(process.argv[2]))) {
  if (games-- === 0) break;
  const game = { ...read(), chess960: false };
  const review = await engine.review(positionOf(game));
  await engine.newGame();
  for (const [ply, { judgement }] of review.moves.slice(0, -1).entries()) {
    const side = ply % 2 ? 'black' : 'white';
    const upTo = (plies) => ({ ...game, side, moves: game.moves.slice(0, plies) });
    const elo = Math.max(400, Number(game.tags[ply % 2 ? 'BlackElo' : 'WhiteElo']));
    const threat = await findThreat(lazyEngine, upTo(ply), elo, signal);
    const started = performance.now();
    const blunder = await findBlunder(lazyEngine, upTo(ply + 1), signal);
    moves.push({ ms: performance.now() - started, judgement, blunder, threat });
  }
}

const share = (among, isCounted) => `${among.filter(isCounted).length} of ${among.length}`;
const where = (isKept) => moves.filter(isKept);
const timesOf = (among) => {
  const times = among.map(({ ms }) => ms);
  return `${median(times).toFixed(0)} and ${Math.max(...times).toFixed(0)} ms`;
};
const isError = ({ judgement }) => ['mistake', 'blunder'].includes(judgement);
printTable(
  ['What', 'Figure'],
  [
    ['Median and longest wait of a move that passes', timesOf(where(({ blunder }) => !blunder))],
    ['The same for a blunder', timesOf(where(({ blunder }) => blunder))],
    [
      "A review's blunders that it stops",
      share(
        where(({ judgement }) => judgement === 'blunder'),
        ({ blunder }) => blunder,
      ),
    ],
    [
      'Its stops that a review calls a mistake or blunder',
      share(
        where(({ blunder }) => blunder),
        isError,
      ),
    ],
    ['Turns with a warning', share(moves, ({ threat }) => threat)],
    [
      'Of those, turns at which the player then erred',
      share(
        where(({ threat }) => threat),
        isError,
      ),
    ],
  ],
);
engine.terminate();
