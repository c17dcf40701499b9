// What the review of one game says of the user's play.

import type { Explanation, Judgement, Score } from 'crosier';
import { ERROR_NAGS, moveNumberOf, turnOf } from 'crosier/game';
import type { GameMove, JudgedMove, Side, Tags } from 'crosier/rules';
import { ratingOf, Study } from '../analysis/index.js';
import { fnv1a } from '../app/hash.js';
import { rules } from '../app/rules.js';
import type { StudiedGame } from '../storage/studied-game.js';
import { isWon, pointsDropped, wonAt } from './conversion.js';
import { type Habit, habitOf } from './habits.js';

export const PHASES = ['opening', 'middlegame', 'endgame'] as const;
export type Phase = (typeof PHASES)[number];

const LAST_OPENING_MOVE = 12;
/** The endgame begins at this much material in all, without pawns: about a rook and two minor pieces each. */
const ENDGAME_MATERIAL = 26;
/** A phase needs this many undecided plies, since any move counts as accurate once a game is decided. */
const LEAST_PHASE_PLIES = 6;
const DECIDED_CENTIPAWNS = 700;
/** A player with more than this Win% still has a win to spoil. */
const AHEAD = 60;
const DAY_SECONDS = 86_400;

/** One of the user's errors. */
export interface GameError {
  gameId: string;
  ply: number;
  chess960: boolean;
  /** The user's rating in that game, on Lichess's scale. */
  elo: number;
  /** The move before the error. Its `fen` is the position in which the error was made. */
  before: GameMove;
  played: GameMove;
  judgement: Judgement;
  /** The winning chances that the error lost, from 0 to 1. */
  cost: number;
  explanation?: Explanation;
  habit?: Habit;
  /** Whether it was made on the way from a won position to a draw or a loss. */
  spoilsWin?: boolean;
  /** Whether it turned a won ending into one that is not. */
  spoilsEnding?: boolean;
}

export interface Findings {
  /** A hash of all that a comparison with other players depends on. */
  basis: string;
  /** If a won position was not won, the move that cost most after it. Its `cost` is the points dropped. */
  unconverted?: GameError;
  accuracy: number | null;
  phases: Partial<Record<Phase, number>>;
  errors: GameError[];
  /** The user's moves that had a clock, with the share of the starting time that was left. */
  timed: { share: number; isError: boolean }[];
}

/** The winning chances that a move lost, from 0 to 1. */
export function costOf({ best, score }: Pick<JudgedMove, 'best' | 'score'>, mover: Side): number {
  const chances = (reached: Score) => rules.internal.winPercent(reached, mover);
  return Math.max(0, chances(best.score) - chances(score)) / 100;
}

export function phaseOf(fen: string): Phase {
  const { white, black } = rules.internal.material({ fen });
  if (white.pieces + black.pieces <= ENDGAME_MATERIAL) return 'endgame';
  return moveNumberOf(fen) <= LAST_OPENING_MOVE ? 'opening' : 'middlegame';
}

export function findingsOf(gameId: string, content: StudiedGame, side: Side): Findings {
  const study = new Study(content);
  const line = study.reviewedLine.value.map(({ move }) => move);
  const { chess960 } = study;
  const judged = study.review.value?.moves ?? [];
  const elo = ratingOf(study.tags, side);
  const own = [...judged.keys()].filter((ply) => turnOf(line[ply].fen) === side);
  const won = wonAt(study, side);
  const dropped = won === undefined ? 0 : pointsDropped(study.tags.Result, side);
  const afterWin = dropped > 0 ? own.filter((ply) => ply >= (won ?? 0)) : [];

  const errorAt = (ply: number): GameError => {
    const { judgement, best, score, explanation } = judged[ply];
    const before = line[ply];
    const played = line[ply + 1];
    const cost = costOf(judged[ply], side);
    const habit = explanation && habitOf(explanation);
    const spoilsWin = afterWin.includes(ply) && rules.internal.winPercent(best.score, side) > AHEAD;
    const isLetGo = isWon(best.score, side) && rules.internal.winPercent(score, side) <= AHEAD;
    const spoilsEnding = isLetGo && phaseOf(before.fen) === 'endgame';
    const place = { gameId, ply, chess960, elo, before, played };
    return { ...place, judgement, cost, explanation, habit, spoilsWin, spoilsEnding };
  };
  const errors = own.filter((ply) => judged[ply].judgement in ERROR_NAGS).map(errorAt);
  const [worst] = afterWin.map(errorAt).sort((a, b) => b.cost - a.cost);
  const verdicts = errors.map(({ ply, habit }) => `${ply} ${habit}`);
  // A move's clock is read after it, so the time left for a move is on the user's previous move.
  const clocks = isDaily(study.tags) ? [] : own.map((ply) => line[ply + 1].clockMs);
  const timed = own.slice(1).flatMap((ply, last) => {
    const start = clocks[0];
    const left = clocks[last];
    const isError = ['mistake', 'blunder'].includes(judged[ply].judgement);
    return start && left !== undefined ? { share: left / start, isError } : [];
  });
  return {
    accuracy: study.review.value?.accuracy[side] ?? null,
    phases: phaseAccuracies(judged, line, side),
    errors,
    unconverted: worst && { ...worst, habit: 'unconverted', cost: dropped },
    basis: fnv1a(`${side} ${elo} ${won} ${line.map(({ uci }) => uci)} ${verdicts}`),
    timed,
  };
}

/** Whether it is a daily game, such as `1/259200` for a move in three days. Its `%clk` is not the time left. */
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
