// This bot gives each legal move a score, and plays the best.
// Change a number or add an idea, and press Rate to see if it helps.

const VALUES = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
const CHECK_BONUS = 0.2;
const CENTRE_BONUS = 0;

// This is called whenever it is your bot's turn.
export function chooseMove(game) {
  const scored = game.legalMoves().map((move) => ({ move, score: scoreOf(game, move) }));
  scored.sort((a, b) => b.score - a.score);
  return scored[0].move;
}

function scoreOf(game, move) {
  // A little luck chooses among equal moves.
  let score = Math.random() * 0.1;
  if (move.captured) score += VALUES[move.captured];
  if (move.promotion) score += VALUES[move.promotion];
  if (['d4', 'e4', 'd5', 'e5'].includes(move.to)) score += CENTRE_BONUS;

  // Try the move, look at the position, and take it back.
  game.play(move);
  if (game.outcome?.reason === 'checkmate') score += 1000;
  if (game.check) score += CHECK_BONUS;
  if (game.attackers(move.to, game.turn).length > 0) score -= VALUES[move.piece];
  game.undo();

  // Idea: a move can also leave another piece hanging. What could the opponent take?
  return score;
}
