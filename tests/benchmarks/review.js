// How a review compares with Lichess's: node review.js FILE, a game that Lichess has analysed.

import { readFileSync } from 'node:fs';
import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { printTable } from './support.js';

const CLASSES = { 6: 'inaccuracy', 2: 'mistake', 4: 'blunder' };
const [engine, rules] = await Promise.all([createEngine(), loadRules()]);
const pawns = ({ type, value }) => (type === 'cp' ? (value / 100).toFixed(2) : `#${value}`);

for await (const listed of rules.readPgn(readFileSync(process.argv[2]))) {
  const { startFen, moves } = listed.read();
  const review = await engine.review({ fen: startFen, moves: moves.map(({ uci }) => uci) });
  const rows = review.moves.flatMap(({ san, judgement, best, score }, ply) => {
    const { nags = [], comment = '' } = moves[ply];
    const theirs = CLASSES[nags[0]];
    if (!theirs && !Object.values(CLASSES).includes(judgement)) return [];
    const name = `${(ply >> 1) + 1}${ply % 2 ? '...' : '.'} ${san}`;
    const ours = `${pawns(best.score)} → ${pawns(score)}`;
    return [[name, theirs ?? 'none', comment.match(/\((.*?)\)/)?.[1] ?? '', judgement, ours]];
  });
  console.log(`${moves.length} plies; the others are errors for neither.\n`);
  printTable(['Move', 'Lichess', 'Its scores', 'Crosier', 'Its scores'], rows);
}
