import type { CheckedPosition } from '../input.js';
import type { Move } from '../rules/types.js';
import type { Line, Review } from '../types.js';
import { accuracies, judge } from './accuracy.js';
import type { Connection } from './connection.js';
import type { Search } from './messages.js';

/** After this many plies without a capture or a pawn's move, a game is drawn anyway. */
const FIFTY_MOVES = 100;
/** A position needs this many plies to come a third time. */
const SHORTEST_REPETITION = 8;

export async function review(
  connection: Connection,
  search: Search,
  stop: AbortSignal,
  onProgress?: (done: number, total: number) => void,
): Promise<Review> {
  const { moves, status } = await connection.call('replay', search.position);
  // So that a game gets the same review, whatever was searched before.
  await connection.call('setOption', ['Clear Hash', '']);
  // From the end backwards, so that the hash table knows how each move turned out.
  const found: { line: Line; isDrawn: boolean }[] = [];
  for (let plies = moves.length; plies >= 0; plies--) {
    const position = positionAfter(plies, moves, search.position);
    const [isDrawn, { line }] = await Promise.all([
      plies > 0 && mayClaimDraw(connection, position, moves[plies - 1]),
      connection.call('search', { ...search, position }, { stop }),
    ]);
    stop.throwIfAborted();
    found.push({ line, isDrawn });
    onProgress?.(found.length, moves.length + 1);
  }
  found.reverse();

  const isWhiteFirst = (status.turn === 'white') === (moves.length % 2 === 0);
  const judged = moves.map(({ uci, san }, ply) => {
    const [before, after] = [found[ply], found[ply + 1]];
    const isWhite = isWhiteFirst === (ply % 2 === 0);
    const isBehind = before.line.score.value * (isWhite ? 1 : -1) < 0;
    const best = before.isDrawn && isBehind ? claim() : before.line;
    const { score } = after.isDrawn ? claim() : after.line;
    const judgement = uci === best.pv[0] ? 'best' : judge(best.score, score, isWhite);
    return { uci, san, score, best, judgement };
  });
  return { accuracy: accuracies(judged, isWhiteFirst), moves: judged };
}

/** With only the moves that a repetition can reach back to, so that a long game costs no more. */
function positionAfter(plies: number, moves: Move[], game: CheckedPosition): CheckedPosition {
  const reach = plies > 0 ? Math.min(halfmoveClock(moves[plies - 1]), FIFTY_MOVES) : 0;
  const start = Math.max(0, plies - reach);
  const fen = start > 0 ? moves[start - 1].fen : game.fen;
  return { ...game, fen, moves: moves.slice(start, plies).map(({ uci }) => uci) };
}

async function mayClaimDraw(
  connection: Connection,
  position: CheckedPosition,
  last: Move,
): Promise<boolean> {
  const clock = halfmoveClock(last);
  if (clock >= FIFTY_MOVES) return !last.san.endsWith('#');
  if (clock < SHORTEST_REPETITION) return false;
  return (await connection.call('replay', position)).status.outcome?.result === '1/2-1/2';
}

function halfmoveClock({ fen }: Move): number {
  return Number(fen.split(' ')[4]);
}

/** Claiming a draw takes no move. */
function claim(): Line {
  const wdl = { white: 0, draw: 1, black: 0 };
  return { score: { type: 'cp', value: 0 }, wdl, pv: [], pvSan: [] };
}
