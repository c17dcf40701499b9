// This bot looks ahead. It expects the best reply to each move (negamax),
// and skips the lines that cannot change its choice (alpha-beta pruning).

// The half-moves to look ahead. Each one more takes about five times as long.
const DEPTH = 2;
const VALUES = { pawn: 100, knight: 300, bishop: 320, rook: 500, queen: 900, king: 0 };
const MATE = 100000;

export function chooseMove(game) {
  let best;
  let alpha = -Infinity;
  for (const move of ordered(game.legalMoves())) {
    // A little luck makes the games differ.
    const gain = gainOf(move) + Math.random() * 4;
    game.play(move);
    const score =
      game.outcome && game.outcome.reason !== 'checkmate'
        ? 0
        : gain - search(game, DEPTH - 1, -Infinity, gain - alpha);
    game.undo();
    if (score > alpha) {
      best = move;
      alpha = score;
    }
  }
  return best;
}

// Returns the most that the side to move can gain from here. It is already
// sure of alpha, and its opponent can hold it to beta by another line.
function search(game, depth, alpha, beta) {
  // Past the depth, a side may stop, or go on capturing (quiescence search).
  if (depth <= 0) alpha = Math.max(alpha, 0);
  if (alpha >= beta) return alpha;

  const moves = game.legalMoves();
  if (moves.length === 0) return game.check ? -MATE - depth : 0;
  const tried = depth > 0 ? moves : moves.filter((move) => move.captured && depth > -2);
  for (const move of ordered(tried)) {
    const gain = gainOf(move);
    game.play(move);
    const score = gain - search(game, depth - 1, gain - beta, gain - alpha);
    game.undo();
    alpha = Math.max(alpha, score);
    if (alpha >= beta) break;
  }
  return alpha;
}

// Pruning works best if the good moves come first.
function ordered(moves) {
  return moves.sort((a, b) => gainOf(b) - gainOf(a));
}

// What a move wins in material, and in nearness to the centre.
function gainOf({ piece, from, to, captured, promotion }) {
  const material = (VALUES[captured] ?? 0) + (VALUES[promotion] ?? 0);
  if (piece === 'king' || piece === 'queen') return material;
  return material + 6 * (distanceToCentre(from) - distanceToCentre(to));
}

function distanceToCentre([file, rank]) {
  return Math.abs('abcdefgh'.indexOf(file) - 3.5) + Math.abs(rank - 4.5);
}
