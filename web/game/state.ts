// A game that is being played, as plain data.

import { opponent, START_FEN } from '../common/fen.js';
import type { Ending, GameState, Position, Side, TimeControl } from '../common/types.js';
import type { Rules } from '../rules/types.js';

export const DRAW = '1/2-1/2';
export const winFor = (side: Side): Ending['result'] => (side === 'white' ? '1-0' : '0-1');

/** Returns a new game. Throws if the FEN is faulty. Without `chess960`, the FEN's castling rights decide. */
export function startGame(
  rules: Rules,
  options: {
    fen?: string | undefined;
    chess960?: boolean | undefined;
    timeControl?: TimeControl | null | undefined;
  } = {},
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
