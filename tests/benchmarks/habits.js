// node --import tsx tests/benchmarks/habits.js GAMES.pgn [COUNT]
// Sets the habits of many different players beside what Insights expects of them. The sums should agree.

import { readFileSync } from 'node:fs';
import { Analyst } from '../../www/src/analysis/analyst.ts';
import { Study } from '../../www/src/analysis/study.ts';
import { SIDES } from '../../www/src/app/fen.ts';
import { LazyEngine } from '../../www/src/app/lazy-engine.ts';
import { rules, startRules } from '../../www/src/app/rules.ts';
import { findingsOf } from '../../www/src/insights/findings.ts';
import { errorsIn } from '../../www/src/insights/habit-ranking.ts';
import { HABITS } from '../../www/src/insights/habits.ts';
import { expectedIn } from '../../www/src/insights/peers.ts';
import { sum } from '../../www/src/insights/statistics.ts';
import { unreviewedGame } from '../../www/src/storage/studied-game.ts';

const [file, count = 50] = process.argv.slice(2);
await startRules();
const engine = new LazyEngine();
const players = [];
const times = { review: 0, comparison: 0 };

async function timed(name, work) {
  const start = performance.now();
  const result = await work();
  times[name] += performance.now() - start;
  return result;
}

for await (const listed of rules.readPgn(readFileSync(file))) {
  const study = new Study(unreviewedGame(listed.read()));
  await timed('review', () => new Analyst(study, engine).review());
  for (const side of SIDES) {
    const compare = () => engine.use((running) => expectedIn(study, side, running));
    const expected = await timed('comparison', compare);
    players.push({ ...findingsOf('', study.stored, side), expected });
  }
  if (players.length >= 2 * count) break;
}
await engine.use((running) => running.terminate());

const rows = Object.keys(HABITS).map((habit) => ({
  habit,
  played: errorsIn(players, habit).length,
  expected: Number(sum(players.map(({ expected }) => expected[habit]?.count ?? 0)).toFixed(1)),
}));
console.table(rows);
const total = (name) => Math.round(sum(rows.map((row) => row[name])));
console.log(
  `${players.length / 2} games: ${total('played')} played, ${total('expected')} expected`,
);
console.log(
  `One side's comparison takes ${(times.comparison / 2 / times.review).toFixed(2)} of a review's time`,
);
