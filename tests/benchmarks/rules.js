// The rules beside chess.js, in CPU time: npm install --no-save chess.js && node rules.js FILE

import { readFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import { loadRules } from 'crosier/rules';
import { printTable } from './support.js';

const MAX_GAMES = 100;
const ROUNDS = 3;

const rules = await loadRules();
const games = [];
for await (const listed of rules.readPgn(readFileSync(process.argv[2]))) {
  const game = listed.read();
  if (!game.chess960 && games.push(game) === MAX_GAMES) break;
}
const texts = games.map(rules.writePgn);
const plies = games.reduce((sum, { moves }) => sum + moves.length, 0);

function playAndUndo(start, play, input) {
  for (const { startFen, moves } of games) {
    const game = start(startFen);
    for (const move of moves) play(game, input(move));
    while (game.undo());
  }
}
const bothPlay = (input) => [
  () =>
    playAndUndo(
      (fen) => rules.newGame({ fen }),
      (game, move) => game.play(move),
      input,
    ),
  () =>
    playAndUndo(
      (fen) => new Chess(fen),
      (game, move) => game.move(move),
      input,
    ),
];

const TASKS = {
  'Reading PGN': [
    async () => {
      for await (const listed of rules.readPgn(texts.join(''))) listed.read();
    },
    () => texts.map((text) => new Chess().loadPgn(text)),
  ],
  'Playing SAN, and undoing': bothPlay(({ san }) => san),
  'Playing squares, and undoing': bothPlay(({ from, to, uci }) => ({
    from,
    to,
    promotion: uci[4],
  })),
};

async function microsecondsPerPly(task) {
  const before = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / plies;
}

const rows = [];
for (const [name, tasks] of Object.entries(TASKS)) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, task] of tasks.entries())
      best[index] = Math.min(best[index], await microsecondsPerPly(task));
  }
  rows.push([name, ...[...best, best[1] / best[0]].map((figure) => figure.toFixed(1))]);
}
console.log(`${games.length} games, ${plies} plies`);
printTable(['Task', 'Crosier, µs a ply', 'chess.js', 'Times as fast'], rows);
