// What the review of one game says of the person's play.

import type { Explanation, Judgement, Score } from 'crosier';
import { ERROR_NAGS, moveNumberOf, turnOf } from 'crosier/game';
import type { GameMove, JudgedMove, Side, Tags } from 'crosier/rules';
import { ratingOf, Study } from '../analysis/index.js';
import { rules } from '../app/rules.js';
import type { StudiedGame } from '../storage/studied-game.js';
import { type Habit, habitOf } from './habits.js';

export const PHASES = ['opening', 'middlegame', 'endgame'] as const;
export type Phase = (typeof PHASES)[number];

const LAST_OPENING_MOVE = 12;
/** Both sides' pieces together, without pawns: a rook, a bishop and a knight each, or a little more. */
const ENDGAME_MATERIAL = 26;
/** A phase says little with fewer plies that matter: once a game is decided, any move counts as accurate. */
const LEAST_PHASE_PLIES = 6;
const DECIDED_CENTIPAWNS = 700;
const DAY_SECONDS = 86_400;

/** One of the person's errors. */
export interface GameError {
  gameId: string;
  ply: number;
  chess960: boolean;
  /** The person's in that game, on Lichess's scale. */
  elo: number;
  /** The position that it was made in, and the move that led there. */
  before: GameMove;
  played: GameMove;
  judgement: Judgement;
  /** The share of a win that it gave away, from 0 to 1. */
  cost: number;
  explanation?: Explanation;
  habit?: Habit;
}

export interface Findings {
  accuracy: number | null;
  phases: Partial<Record<Phase, number>>;
  errors: GameError[];
  /** The person's moves that had a clock, with the share of the starting time that was left. */
  timed: { share: number; isError: boolean }[];
}

export function phaseOf(fen: string): Phase {
  const { white, black } = rules.internal.material({ fen });
  if (white.pieces + black.pieces <= ENDGAME_MATERIAL) return 'endgame';
  return moveNumberOf(fen) <= LAST_OPENING_MOVE ? 'opening' : 'middlegame';
}

export function findingsOf(gameId: string, content: StudiedGame, side: Side): Findings {
  const study = new Study(content);
  const [line, { chess960 }] = [study.reviewedLine.value.map(({ move }) => move), study];
  const judged = study.review.value?.moves ?? [];
  const elo = ratingOf(study.tags, side);
  const own = [...judged.keys()].filter((ply) => turnOf(line[ply].fen) === side);

  const errorAt = (ply: number): GameError => {
    const { judgement, best, score, explanation } = judged[ply];
    const [before, played] = [line[ply], line[ply + 1]];
    const chances = (reached: Score) => rules.internal.winPercent(reached, side);
    const cost = Math.abs(chances(best.score) - chances(score)) / 100;
    const habit = explanation && habitOf(explanation);
    return { gameId, ply, chess960, elo, before, played, judgement, cost, explanation, habit };
  };
  // A move's clock is read after it, so the time that was left for it is that of the move before.
  const clocks = isDaily(study.tags) ? [] : own.map((ply) => line[ply + 1].clockMs);
  const timed = own.slice(1).flatMap((ply, last) => {
    const [start, left] = [clocks[0], clocks[last]];
    const isError = ['mistake', 'blunder'].includes(judged[ply].judgement);
    return start && left !== undefined ? { share: left / start, isError } : [];
  });
  return {
    accuracy: study.review.value?.accuracy[side] ?? null,
    phases: phaseAccuracies(judged, line, side),
    errors: own.filter((ply) => judged[ply].judgement in ERROR_NAGS).map(errorAt),
    timed,
  };
}

/** Such as `1/259200`, a move in three days. The `%clk` of such a game is not the time left. */
const isDaily = ({ TimeControl = '' }: Tags) =>
  Number(TimeControl.match(/^\d+\/(\d+)/)?.[1]) >= DAY_SECONDS;

const isUndecided = ({ best: { score } }: JudgedMove) =>
  score.type === 'cp' && Math.abs(score.value) <= DECIDED_CENTIPAWNS;

/** Each phase is judged as a game of its own. A promotion does not bring back the middlegame. */
function phaseAccuracies(judged: JudgedMove[], line: GameMove[], side: Side): Findings['phases'] {
  const ranks = judged.map((_, ply) => PHASES.indexOf(phaseOf(line[ply].fen)));
  const startOf = (rank: number) => {
    const ply = ranks.findIndex((each) => each >= rank);
    return ply < 0 ? judged.length : ply;
  };
  const found = PHASES.flatMap((phase, rank) => {
    const start = startOf(rank);
    const moves = judged.slice(start, startOf(rank + 1));
    if (moves.filter(isUndecided).length < LEAST_PHASE_PLIES) return [];
    return [[phase, rules.internal.accuracy(moves, turnOf(line[start].fen))[side]]];
  });
  return Object.fromEntries(found);
}
