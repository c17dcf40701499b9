// How the time to read a PGN file grows with its size: node pgn.js FILE

import { readFileSync } from 'node:fs';
import { loadRules } from 'crosier/rules';
import { printTable } from './support.js';

const rules = await loadRules();
const file = readFileSync(process.argv[2]);

async function read(copies) {
  const [bytes, started] = [Buffer.concat(Array(copies).fill(file)), performance.now()];
  let [games, plies] = [0, 0];
  for await (const game of rules.readPgn(bytes))
    [games, plies] = [games + 1, plies + game.read().moves.length];
  return [
    (bytes.length / 1e6).toFixed(1),
    games,
    plies,
    ((performance.now() - started) / 1000).toFixed(2),
  ];
}

await read(2);
printTable(['MB', 'Games', 'Plies', 'Seconds'], [await read(5), await read(50)]);
