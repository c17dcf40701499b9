// This bot takes the most valuable piece that it can, and never asks what happens next.

const VALUES = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9 };

export function chooseMove(game) {
  let best;
  let bestScore = -Infinity;
  for (const move of game.legalMoves()) {
    // The random fraction chooses among equal moves.
    const score = (VALUES[move.captured] ?? 0) + Math.random();
    if (score > bestScore) {
      best = move;
      bestScore = score;
    }
  }
  console.log(best.captured ? `${best.san} takes a ${best.captured}` : 'Nothing to take');
  return best;
}
