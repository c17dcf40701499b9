// The course of a game: what the rules say of each of its positions.

import type { CheckedPosition } from '../../common/input.js';
import type { Move } from '../../rules/types.js';
import type { Connection } from '../connection.js';

/** After this many plies without a capture or a pawn's move, a game is drawn anyway. */
const FIFTY_MOVES = 100;
/** A position needs this many plies to come a third time. */
const SHORTEST_REPETITION = 8;
/** So early in a game from the usual start, most moves are known from books. */
const BOOK_PLIES = 8;
const USUAL_START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w';

/** A position is known by its ply, which is also the index of the move that is played from it. */
export interface Course {
  moves: Move[];
  isWhite(ply: number): boolean;
  isBook(ply: number): boolean;
  isForced(ply: number): boolean;
  position(ply: number): CheckedPosition;
  mayClaimDraw(ply: number): Promise<boolean>;
}

export async function courseOf(connection: Connection, game: CheckedPosition): Promise<Course> {
  const { moves, status, forced } = await connection.call('replay', game);
  const isUsual = game.fen?.startsWith(USUAL_START) ?? true;
  const halfmoveClock = (ply: number) => Number(moves[ply - 1]?.fen.split(' ')[4] ?? 0);

  /** With the last move, and those that a repetition can reach back to. A long game costs no more. */
  function position(ply: number): CheckedPosition {
    const start = Math.max(0, ply - Math.min(halfmoveClock(ply) || 1, FIFTY_MOVES));
    const fen = start > 0 ? moves[start - 1].fen : game.fen;
    return { ...game, fen, moves: moves.slice(start, ply).map(({ uci }) => uci) };
  }

  return {
    moves,
    isWhite: (ply) => (status.turn === 'white') === ((moves.length - ply) % 2 === 0),
    isBook: (ply) => isUsual && ply < BOOK_PLIES,
    isForced: (ply) => forced[ply] ?? false,
    position,
    async mayClaimDraw(ply) {
      const clock = halfmoveClock(ply);
      if (clock >= FIFTY_MOVES) return !moves[ply - 1].san.endsWith('#');
      if (clock < SHORTEST_REPETITION) return false;
      return (await connection.call('replay', position(ply))).status.outcome?.result === '1/2-1/2';
    },
  };
}
