import * as wasm from '#wasm/rules';
import { checkPosition } from '../common/input.js';
import { callRust } from './call.js';
import type { InternalRules, JudgedMove } from './types.js';

interface Written {
  own: JudgedMove['own'];
  bestPlies: number;
}

export const internal: InternalRules = {
  castlingNamed(board, letter, chess960) {
    const isKingside = wasm.castlesKingside(board, letter, chess960);
    if (isKingside !== undefined) return isKingside ? 'kingside' : 'queenside';
  },
  material(position) {
    const [white, black] = callRust(() => wasm.material(checkPosition(position)));
    return { white, black };
  },
  knowsVariant: (tags) => callRust(() => wasm.knowsVariant(Object.entries(tags))),
  judge: (before, after, mover) => callRust(() => wasm.judge(before, after, mover)),
  winPercent: (score, mover) => callRust(() => wasm.winPercent(score, mover)),
  accuracy(moves, firstMover) {
    const { white = null, black = null } = callRust(() => wasm.accuracy(moves, firstMover));
    return { white, black };
  },
  writeReview(game, given, { first = 0, replaceScores = false } = {}) {
    const [moves, written] = callRust(() => wasm.writeReview(game, given, first, replaceScores));
    const judged = written.map((each: Written, index: number) =>
      toStored(given[first + index], each),
    );
    return { game: { ...game, moves }, judged };
  },
  eraseReview: (game, moves, first = 0) => ({
    ...game,
    moves: callRust(() => wasm.eraseReview(game, moves, first)),
  }),
};

function toStored(move: JudgedMove, { own, bestPlies }: Written): JudgedMove {
  const { san, score, judgement, explanation, merit, chance } = move;
  const [pv, pvSan] = [move.best.pv, move.best.pvSan].map((line) => line.slice(0, bestPlies));
  const best = { score: move.best.score, pv, pvSan };
  const given = Object.entries({ explanation, merit, chance, own }).filter(
    ([, value]) => value !== undefined,
  );
  return { san, score, judgement, best, ...Object.fromEntries(given) };
}
