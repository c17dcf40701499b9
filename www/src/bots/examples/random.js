// The simplest bot: it plays any legal move.

export function chooseMove(game) {
  const moves = game.legalMoves();
  return moves[Math.floor(Math.random() * moves.length)];
}
