// Hints and answers to draw offers. For these, the engine plays at full strength.

import type { BestMove } from 'crosier';
import { advantage, moveNumberOf, positionOf } from 'crosier/game';
import type { LazyEngine } from '../app/lazy-engine.js';
import { fensOf, type PlayedGame } from '../storage/played-game.js';

const NODES = 200_000;
/** Before the move with this number, the engine takes a draw only when it is losing. */
const LATE_MOVE = 30;

export async function advise(
  lazyEngine: LazyEngine,
  game: PlayedGame,
  signal: AbortSignal,
): Promise<Exclude<BestMove, { move: null }>> {
  const request = { ...positionOf(game), nodes: NODES, signal };
  const best = await lazyEngine.use((engine) => engine.bestMove(request));
  if (best.move === null) throw new Error('the game is over');
  return best;
}

export async function acceptsDraw(
  lazyEngine: LazyEngine,
  game: PlayedGame,
  signal: AbortSignal,
): Promise<boolean> {
  const { score } = await advise(lazyEngine, game, signal);
  const fen = fensOf(game).at(-1) as string;
  const own = advantage(score, fen) * (game.side === 'white' ? -1 : 1);
  return own <= (moveNumberOf(fen) >= LATE_MOVE ? 0.05 : -0.25);
}
