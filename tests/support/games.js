// Games far longer, or with far more variations, than people play.

import { loadRules } from 'crosier/rules';

const rules = await loadRules();

export const knightsDance = (plies) =>
  Array.from({ length: plies }, (_, ply) => ['Nf3', 'Nf6', 'Ng1', 'Ng8'][ply % 4]);

/** A PGN with ten variations at each move. */
export function withVariations(count) {
  let fen;
  const moves = knightsDance(count / 10).map((san) => {
    const others = rules.legalMoves({ fen }).filter((move) => move.san !== san);
    ({ fen } = rules.play({ fen }, san));
    return [san, ...others.slice(0, 10).map((move) => `(${move.san})`)].join(' ');
  });
  return `${moves.join('\n')} *`;
}
