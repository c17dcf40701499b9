// Which errors make puzzles: the user's own, and those of the levels.

import type { Line, Position, Score } from 'crosier';
import { combination, MAX_SOLVER_MOVES } from 'crosier/analysis';
import { turnOf } from 'crosier/game';
import { findability } from '../analysis/index.js';
import { fnv1a } from '../app/hash.js';
import type { LazyEngine } from '../app/lazy-engine.js';
import { rules } from '../app/rules.js';
import type { GameError } from '../insights/index.js';
import type { Problem } from '../solver/index.js';
import type { Puzzle } from '../storage/puzzle.js';

/** The number of lines to search. The last has to be bad, so a puzzle has two answers at most. */
const LINES = 3;
const NODES = 400_000;
/** A solver who is further behind than this, in centipawns, has lost whatever they find. */
const HOPELESS = -200;
/** An answer is too hard if a smaller share of players at the solver's rating would play it. */
const LEAST_FINDABLE = 0.02;
/** An answer is obvious if a larger share would. */
const OBVIOUS = 0.9;

export type Blunder = Omit<GameError, 'judgement' | 'cost'>;

interface Options {
  signal?: AbortSignal;
  nodes?: number;
  /** Whether the answer must be the only good move, and one that not nearly everybody sees. */
  isStrict?: boolean;
}

/** The same error in the same position is one puzzle, in however many games it was made. */
export const puzzleIdOf = ({ before, played }: Pick<GameError, 'before' | 'played'>): string =>
  fnv1a(`${before.fen.split(' ', 4)} ${played.uci}`);

/** Makes a puzzle of an error, or returns null if the error makes no good puzzle. */
export async function choosePuzzle(
  error: GameError,
  engine: LazyEngine,
  signal?: AbortSignal,
): Promise<Puzzle | null> {
  const { judgement, explanation, habit, played } = error;
  if (judgement === 'inaccuracy' && habit !== 'missed mate') return null;
  const better = await puzzleOf(error, 'improve', engine, { signal });
  if (better?.answers.every(([first]) => first !== played.uci)) return better;
  // After a hung piece, many moves would have been better, so the puzzle asks for the punishment instead.
  return habit && explanation?.kind === 'allowed'
    ? puzzleOf(error, 'punish', engine, { signal })
    : null;
}

/** The lines that solve a position, if it has a clear answer: a short mate, or a move far ahead of the rest. */
export function clearAnswers(position: Position & { fen: string }, lines: Line[]): string[][] {
  if (!lines[0]?.pv.length) return [];
  const best = lines[0].score;
  const solver = turnOf(position.fen);
  const lead = solver === 'white' ? best.value : -best.value;
  if (best.type === 'mate') {
    const isAsQuick = ({ pv, pvSan }: Line) =>
      pv.length === 2 * lead - 1 && pvSan.at(-1)?.endsWith('#');
    return lead > MAX_SOLVER_MOVES ? [] : lines.filter(isAsQuick).map(({ pv }) => pv);
  }
  const judge = ({ score }: { score: Score }) => rules.internal.judge(best, score, solver);
  const next = lines.find((line) => judge(line) !== 'good');
  if (lead < HOPELESS || !next || judge(next) === 'inaccuracy') return [];
  const good = lines
    .slice(0, lines.indexOf(next))
    .map(({ pv }) => combination(rules, position, pv));
  // A sacrifice that has not paid by the end of its line would leave the solver wondering.
  return good[0].gain < 0 ? [] : good.map(({ line }) => line);
}

/** Whether the second line is a mistake beside the first, or at least does not mate when that does. */
function standsAlone(fen: string, [best, second]: Line[]): boolean {
  if (!second) return false;
  const judgement = rules.internal.judge(best.score, second.score, turnOf(fen));
  const isOnlyMate = best.score.type === 'mate' && second.score.type !== 'mate';
  return isOnlyMate || judgement === 'mistake' || judgement === 'blunder';
}

export async function puzzleOf(
  error: Blunder,
  task: Puzzle['task'],
  engine: LazyEngine,
  { signal, nodes = NODES, isStrict }: Options,
): Promise<Puzzle | null> {
  const { gameId, ply, chess960, elo, before, played, habit, explanation } = error;
  const { fen, uci: lastMove } = task === 'improve' ? before : played;
  const lines = await engine.use(async (searcher) => {
    const request = { fen, chess960, lines: LINES, nodes, signal };
    let last: Line[] = [];
    for await (const update of searcher.analyse(request)) last = update.lines;
    return last;
  });
  const answers = clearAnswers({ fen, chess960 }, lines);
  if (answers.length === 0 || (isStrict && !standsAlone(fen, lines))) return null;
  // A punishment has to mate or win material within the length of a puzzle.
  const isPaid =
    lines[0].score.type === 'mate' || combination(rules, { fen, chess960 }, lines[0].pv).gain > 0;
  if (task === 'punish' && !isPaid) return null;
  const moves = task === 'improve' ? [] : [played.uci];
  const request = { fen: before.fen, moves, chess960, elo, signal };
  const firsts = answers.map(([first]) => first);
  const found = await findability(engine, request, firsts);
  if (found < LEAST_FINDABLE || (isStrict && found > OBVIOUS)) return null;
  return {
    gameId,
    ply,
    task,
    fen,
    chess960,
    lastMove,
    error: { uci: played.uci, san: played.san },
    habit,
    reason: explanation?.text,
    score: lines[0].score,
    answers,
  };
}

export function problemOf({
  fen,
  chess960,
  lastMove,
  answers,
  score,
  task,
  error,
}: Puzzle): Problem {
  const start = { fen, uci: lastMove };
  return {
    position: { fen, chess960 },
    start,
    answers,
    score,
    ...(task === 'improve' && { error }),
  };
}
