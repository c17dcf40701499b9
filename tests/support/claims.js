// What explanations claim, and python-chess's opinion of that.

import { loadRules } from 'crosier/rules';
import { output, path } from './programs.js';

const rules = await loadRules();

/** A review's explanations, each with the move that it is about and the position before that. */
export function claimsOf({ fen: start, chess960 = false }, { moves }) {
  let next = start ?? 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
  return moves.flatMap(({ uci, judgement, explanation }) => {
    const fen = next;
    next = rules.play({ fen, chess960 }, uci).fen;
    return explanation ? { fen, chess960, uci, judgement, ...explanation } : [];
  });
}

/** A line for each claim that is untrue. */
export function refuted(claims) {
  const input = JSON.stringify(claims);
  return JSON.parse(output(['python3', path('tests/support/python/check_claims.py')], { input }));
}
