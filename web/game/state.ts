// A game that is being played, as plain data.

import { opponent, START_FEN } from '../common/fen.js';
import type { GameMove, Outcome, Position, Side } from '../common/types.js';
import type { Rules } from '../rules/types.js';

/** The time that each side has for a game. */
export interface TimeControl {
  /** The time at the start, in milliseconds. */
  baseMs: number;
  /** The time that is added after each move, in milliseconds. */
  incrementMs: number;
}

/** How a game has ended, on the board or off it. */
export interface Ending {
  /** The result, as PGN writes it. */
  result: Outcome['result'];
  /** Why the game ended. */
  reason: Outcome['reason'] | 'resignation' | 'agreement' | 'time';
}

/** A game that is being played. It is plain data, so it can be saved. */
export interface GameState {
  /** The position before the first move. */
  startFen: string;
  /** Whether the game is Chess960. */
  chess960: boolean;
  /** The time control, or null for a game without clocks. */
  timeControl: TimeControl | null;
  /** The moves so far. Under a time control, each has its mover's `clockMs`. */
  moves: GameMove[];
  /** The time that each side has left in milliseconds, or null for a game without clocks. */
  clocks: Record<Side, number> | null;
  /** How the game has ended, or null if it goes on. */
  ending: Ending | null;
}

export const DRAW = '1/2-1/2';
export const winFor = (side: Side): Ending['result'] => (side === 'white' ? '1-0' : '0-1');

/** Returns a new game. Throws if the FEN is faulty. Without `chess960`, the FEN's castling rights decide. */
export function startGame(
  rules: Rules,
  options: { fen?: string; chess960?: boolean; timeControl?: TimeControl | null } = {},
): GameState {
  const { fen = START_FEN, chess960 = rules.isChess960(fen), timeControl = null } = options;
  const startFen = rules.normalizeFen(fen, { chess960 });
  const clocks = timeControl && { white: timeControl.baseMs, black: timeControl.baseMs };
  const ending = rules.status({ fen: startFen, chess960 }).outcome;
  return { startFen, chess960, timeControl, moves: [], clocks, ending };
}

export function positionOf({ startFen, moves, chess960 }: GameState): Position {
  return { fen: startFen, moves: moves.map(({ uci }) => uci), chess960 };
}

export const fenOf = ({ startFen, moves }: GameState): string => moves.at(-1)?.fen ?? startFen;

/** A side whose time has run out loses, unless the other side could never have mated. */
export function flagFall(rules: Rules, position: Position, side: Side): Ending {
  const other = opponent(side);
  return { result: rules.canMate(position, other) ? winFor(other) : DRAW, reason: 'time' };
}
