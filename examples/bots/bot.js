// A bot that takes the most valuable piece that it can. It needs `npm install crosier`.

import { createInterface } from 'node:readline';
import { loadRules } from 'crosier/rules';

/** @type {Record<string, number>} */
const VALUES = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9 };

const rules = await loadRules();
let game = rules.newGame();

/** Change this function to make a better bot. */
function chooseMove() {
  let best = { uci: '0000', score: -Infinity };
  for (const { uci, captured } of game.legalMoves()) {
    // The random fraction chooses among equal moves.
    const score = (captured ? VALUES[captured] : 0) + Math.random();
    if (score > best.score) best = { uci, score };
  }
  return best.uci;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.trim().split(' ');
  if (command === 'fen') game = rules.newGame({ fen: words.join(' ') });
  else if (command === 'move') game.play(words[0]);
  else if (command === 'get') console.log(chooseMove());
  else if (command === 'quit') process.exit();
}
