import type { Line, Review } from '../types.js';
import { accuracy, judge, volatilities, winPercent } from './accuracy.js';
import type { Connection } from './connection.js';
import type { Search } from './messages.js';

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
  const lines: Line[] = [];
  for (let plies = moves.length; plies >= 0; plies--) {
    const position = { ...search.position, moves: search.position.moves.slice(0, plies) };
    const { line } = await connection.call('search', { ...search, position }, { stop });
    stop.throwIfAborted();
    lines.push(line);
    onProgress?.(lines.length, moves.length + 1);
  }
  if (status.outcome?.result === '1/2-1/2') lines[0].score = { type: 'cp', value: 0 };
  lines.reverse();

  const percents = lines.map(winPercent);
  const judged = volatilities(percents).map((volatility, ply) => {
    const isWhite = (status.turn === 'white') === ((moves.length - ply) % 2 === 0);
    const isBest = moves[ply].uci === lines[ply].pv[0];
    const drop = isBest ? 0 : Math.max(0, (percents[ply] - percents[ply + 1]) * (isWhite ? 1 : -1));
    return { isWhite, isBest, drop, volatility };
  });
  return {
    accuracy: {
      white: accuracy(judged.filter(({ isWhite }) => isWhite)),
      black: accuracy(judged.filter(({ isWhite }) => !isWhite)),
    },
    moves: judged.map(({ isBest, drop }, ply) => ({
      uci: moves[ply].uci,
      san: moves[ply].san,
      score: lines[ply + 1].score,
      best: lines[ply],
      judgement: isBest ? 'best' : judge(drop),
    })),
  };
}
