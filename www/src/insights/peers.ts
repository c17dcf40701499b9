// What the model of people expects of the user's rating, in the positions of one game.

import type { Engine, Position, Prediction } from 'crosier';
import { ERROR_NAGS, type MoveNode, opponent, turnOf } from 'crosier/game';
import type { JudgedMove, Side } from 'crosier/rules';
import { ratingOf, type Study } from '../analysis/index.js';
import { fnv1a } from '../app/hash.js';
import { rules } from '../app/rules.js';
import type { Expected } from '../storage/comparison.js';
import { isWon, pointsDropped, wonAt } from './conversion.js';
import { costOf } from './findings.js';
import { type Habit, habitOf } from './habits.js';

/** As in a review, a move gets a glance, and a longer search if it seems to cost this much. */
const NODES = { glance: 12_000, doubt: 50_000 };
const DOUBTFUL_COST = 0.03;
/** A game that is played out is decided by its score after this many plies. */
const PLAYOUT_PLIES = 100;
const SEEDS = 36 ** 5;

/** A whole number below `SEEDS`, so that a comparison repeats. An opening draws other moves in each game. */
function seedOf({ tags, mainLine }: Study, { fen }: MoveNode): number {
  const game = `${Object.values(tags)} ${mainLine.value.at(-1)?.fen}`;
  return Number.parseInt(fnv1a(`${fen} ${game}`).slice(-5), 36);
}

/**
 * Adds up each habit's chance over all of a side's moves, since the positions where the user erred
 * would alone be no fair sample. The review has judged the played move and the best one. One move
 * is drawn from the rest, by their chances, and stands for them all.
 */
export async function expectedIn(
  study: Study,
  side: Side,
  engine: Engine,
  signal?: AbortSignal,
): Promise<Expected> {
  const expected: Expected = {};
  const add = (habit: Habit, chance: number, cost: number) => {
    expected[habit] ??= { count: 0, cost: 0 };
    expected[habit].count += chance;
    expected[habit].cost += chance * cost;
  };
  const addMove = (move: JudgedMove, chance: number) => {
    const habit = move.judgement in ERROR_NAGS && move.explanation && habitOf(move.explanation);
    if (habit) add(habit, chance, costOf(move, side));
  };
  const elo = ratingOf(study.tags, side);
  // The last position goes first, as in a review, so that the engine knows what came of each.
  for (const [node, judged] of [...study.judged.value].reverse()) {
    if (turnOf(node.fen) === side) continue;
    const request = { ...(node.parent as MoveNode).position(study.chess960), elo, signal };
    const moves = await engine.predict(request);
    const rest = moves.filter(({ uci }) => uci !== node.move.uci && uci !== judged.best.pv[0]);
    addMove(judged, totalOf(moves.filter(({ uci }) => uci === node.move.uci)));
    if (rest.length === 0) continue;
    const move = drawFrom(rest, seedOf(study, node) / SEEDS);
    const judge = (nodes: number) => engine.judgeMove({ ...request, move, nodes });
    const glance = await judge(NODES.glance);
    const isDoubtful = glance.explanation || costOf(glance, side) >= DOUBTFUL_COST;
    if (isDoubtful) addMove(await judge(NODES.doubt), totalOf(rest));
  }
  const won = wonAt(study, side);
  if (won === undefined) return expected;
  const dropped = await playOut(study, study.reviewedLine.value[won + 1], engine, signal);
  if (dropped > 0) add('unconverted', 1, dropped);
  return expected;
}

const totalOf = (moves: Prediction[]) => moves.reduce((sum, { chance }) => sum + chance, 0);

/** The move at this share of the way through the moves' chances. */
function drawFrom(moves: Prediction[], share: number): string {
  let left = share * totalOf(moves);
  for (const { uci, chance } of moves) {
    left -= chance;
    if (left < 0) return uci;
  }
  return moves[0].uci;
}

/** Lets the levels of both players finish a game. Returns the points dropped by the side that has just moved. */
async function playOut(
  study: Study,
  start: MoveNode,
  engine: Engine,
  signal?: AbortSignal,
): Promise<number> {
  const { tags, chess960 } = study;
  const side = opponent(turnOf(start.fen));
  const moves: string[] = [];
  const position: Position = { fen: start.fen, moves, chess960 };
  for (;;) {
    const { turn, outcome } = rules.status(position);
    if (outcome) return pointsDropped(outcome.result, side);
    const isLast = moves.length === PLAYOUT_PLIES;
    const level = { elo: ratingOf(tags, turn), seed: seedOf(study, start) };
    const manner = isLast ? { nodes: NODES.glance } : level;
    const best = await engine.bestMove({ ...position, ...manner, signal });
    if (best.move === null) throw new Error('the game is over');
    if (isLast) return isWon(best.score, side) ? 0 : isWon(best.score, opponent(side)) ? 1 : 0.5;
    moves.push(best.move);
  }
}
