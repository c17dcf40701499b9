// Puzzles of the levels' games, checked by Stockfish: node --import tsx puzzles.js STOCKFISH [COUNT].

import { turnOf } from 'crosier/game';
import { LazyEngine } from '../../www/src/app/lazy-engine.ts';
import { rules, startRules } from '../../www/src/app/rules.ts';
import first from '../../www/src/practice/first-puzzles.json' with { type: 'json' };
import { tacticsOfGame } from '../../www/src/practice/tactics.ts';
import { printTable, startUci } from './support.js';

const NODES = 1_000_000;
const RATINGS = [800, 1200, 1600, 2000];
/** The puzzles that come with the site are from lower seeds. */
const FIRST_SEED = 10_000;

const [program, count = 100] = process.argv.slice(2);
await startRules();
const engine = new LazyEngine();
const stockfish = startUci([program]);

/** Whether Stockfish plays the answer, and its second move is a slower mate or at least an inaccuracy. */
async function isConfirmed({ fen, answers: [[answer]] }) {
  const commands = `setoption name MultiPV value 2\nposition fen ${fen}\ngo nodes ${NODES}`;
  const said = await stockfish.ask(commands, 'bestmove');
  const side = turnOf(fen);
  const [best, second] = [1, 2].map((rank) => {
    const pattern = new RegExp(`multipv ${rank} score (\\w+) (\\S+) nodes.* pv (\\S+)`);
    const [, type, value, move] = said.findLast((line) => pattern.test(line)).match(pattern);
    return { move, score: { type, value: side === 'white' ? Number(value) : -value } };
  });
  const isSlower =
    best.score.type === 'mate' && JSON.stringify(second.score) !== JSON.stringify(best.score);
  const isWorse = rules.internal.judge(best.score, second.score, side) !== 'good';
  const isRight = best.move === answer && (isSlower || isWorse);
  if (!isRight) console.error(fen, answer, JSON.stringify([best, second]));
  return isRight;
}

const made = [];
const started = process.cpuUsage();
let seed = FIRST_SEED;
while (made.length < count) {
  const elo = RATINGS[made.length % RATINGS.length];
  for await (const card of tacticsOfGame(engine, { elo, seed: seed++, isWanted: () => true })) {
    made.push(card);
    break;
  }
}
const seconds = process.cpuUsage(started).user / 1e6 / count;
console.log(`${seed - FIRST_SEED} games, and ${seconds.toFixed(1)} s of processor time a puzzle\n`);
await engine.use((own) => own.terminate());

const rows = [];
for (const [name, cards] of Object.entries({ 'Newly made': made, 'With the site': first })) {
  let confirmed = 0;
  for (const { puzzle } of cards) confirmed += Number(await isConfirmed(puzzle));
  rows.push([name, `${confirmed} of ${cards.length}`]);
}
printTable(['Puzzles', 'Confirmed'], rows);
stockfish.quit();
