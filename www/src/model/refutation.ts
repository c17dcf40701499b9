// Whether a move that someone tries is an error and, if so, what shows it.

import type { Engine, Explanation, Position, Score } from 'crosier';
import type { Move } from 'crosier/rules';
import { describeEnding, finalScore, formatScore, judge } from '#internal';
import { playOut } from './explanation.js';
import { turnOf } from './fen.js';
import { ERROR_NAGS } from './marks.js';
import { rules } from './rules.js';

const NODES = 150_000;

/** It gives no better move away. */
export interface Refutation extends Pick<Explanation, 'text' | 'arrows'> {
  /** The move that was tried, and what follows it. */
  moves: Move[];
}

export interface Trial {
  /** With the game's moves, so that repetitions count. */
  position: Position;
  move: Move;
  /** The score that the best move gets. */
  best: Score;
  isKnownError?: boolean;
}

/** Absent if a review would not call the move an error. */
export async function refute(engine: Engine, trial: Trial): Promise<Refutation | undefined> {
  const { position, move, best, isKnownError } = trial;
  const { fen, moves = [], chess960 = false } = position;
  const after = { fen, moves: [...moves, move.uci], chess960 };
  const isError = (score: Score) =>
    isKnownError || judge(best, score, turnOf(move.fen) === 'black') in ERROR_NAGS;

  const { outcome } = rules.status(after);
  if (outcome) {
    const text = `${describeEnding(outcome)}.`;
    return isError(finalScore(outcome)) ? { text, arrows: [], moves: [move] } : undefined;
  }
  const reply = await engine.bestMove({ ...after, nodes: NODES });
  if (reply.move === null || !isError(reply.score)) return;

  const { text, arrows, line } = (await punishment(engine, trial)) ?? {
    text: `After ${reply.san} the score is ${formatScore(reply.score)}, where it could be ${formatScore(best)}.`,
    arrows: [{ from: reply.move.slice(0, 2), to: reply.move.slice(2, 4) }],
    line: [reply.move],
  };
  return { text, arrows, moves: [move, ...playOut(move.fen, line, chess960)] };
}

async function punishment(
  engine: Engine,
  { position, move }: Trial,
): Promise<Explanation | undefined> {
  const { fen: start, moves = [], chess960 = false } = position;
  const last = moves.at(-1);
  const earlier = { fen: start, moves: moves.slice(0, -1), chess960 };
  const fen = last ? rules.play(earlier, last).fen : start;
  const [{ explanation }] = (await engine.review({ fen, chess960, moves: [move.uci] })).moves;
  return explanation?.kind === 'allowed' ? explanation : undefined;
}
