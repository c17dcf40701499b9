// A game that is being played, as plain data.

import { opponent, START_FEN } from '../common/fen.js';
import type { GameMove, Outcome, Position, Side } from '../common/types.js';
import type { Rules } from '../rules/types.js';

export interface TimeControl {
  baseMs: number;
  incrementMs: number;
}

export interface Ending {
  result: Outcome['result'];
  reason: Outcome['reason'] | 'resignation' | 'agreement' | 'time';
}

export interface GameState {
  startFen: string;
  chess960: boolean;
  timeControl: TimeControl | null;
  /** Under a time control, each has its mover's `clockMs`. */
  moves: GameMove[];
  /** What each side has left, in milliseconds. */
  clocks: Record<Side, number> | null;
  ending: Ending | null;
}

export const DRAW = '1/2-1/2';
export const winFor = (side: Side): Ending['result'] => (side === 'white' ? '1-0' : '0-1');

/** Throws if the FEN is faulty. If `chess960` is not given, its castling rights decide. */
export function startGame(
  rules: Rules,
  terms: { fen?: string; chess960?: boolean; timeControl?: TimeControl | null } = {},
): GameState {
  const { fen = START_FEN, chess960 = rules.isChess960(fen), timeControl = null } = terms;
  const startFen = rules.normalizeFen(fen, { chess960 });
  const clocks = timeControl && { white: timeControl.baseMs, black: timeControl.baseMs };
  const ending = rules.status({ fen: startFen, chess960 }).outcome;
  return { startFen, chess960, timeControl, moves: [], clocks, ending };
}

export function positionOf({ startFen, moves, chess960 }: GameState): Position {
  return { fen: startFen, moves: moves.map(({ uci }) => uci), chess960 };
}

export const fenOf = ({ startFen, moves }: GameState): string => moves.at(-1)?.fen ?? startFen;

/** A fallen flag loses, unless the other side could never have mated. */
export function flagFall(rules: Rules, position: Position, side: Side): Ending {
  const other = opponent(side);
  return { result: rules.canMate(position, other) ? winFor(other) : DRAW, reason: 'time' };
}
