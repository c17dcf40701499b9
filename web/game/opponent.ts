import { turnOf } from '../common/fen.js';
import type { MoveInput } from '../common/types.js';
import type { Engine, Line } from '../engine/types.js';
import { thinkingTime } from './pace.js';
import { fenOf, type GameState, positionOf } from './state.js';

/** At full strength. Nobody wants to wait half a minute for a move, whatever the clock allows. */
const MOVETIME = { timed: 4000, untimed: 1000 };

/** Whoever plays a side from away from the board: an engine, or a person across a network. */
export interface Opponent {
  /** The signal aborts when the answer is no longer wanted. */
  move(game: GameState, signal: AbortSignal): Promise<MoveInput>;
}

interface EngineTerms {
  /** Full strength if absent. */
  elo?: number;
  /** How long a level waits before it moves, as a share of the usual time. With 0 it moves at once. */
  pace?: number;
  /** Hears what the engine expects, as it moves. */
  onLine?(line: Line & { depth: number }): void;
}

export function engineOpponent(
  engine: Pick<Engine, 'bestMove' | 'predict'>,
  { elo, pace = 1, onLine }: EngineTerms = {},
): Opponent {
  return {
    async move(game, signal) {
      const [since, request] = [performance.now(), { ...positionOf(game), signal }];
      const [{ clocks }, increment] = [game, game.timeControl?.incrementMs ?? 0];
      const movetime = clocks ? MOVETIME.timed : MOVETIME.untimed;
      const best = await engine.bestMove({
        ...request,
        ...(clocks && { clock: { ...clocks, increment } }),
        ...(elo === undefined ? { movetime } : { elo }),
      });
      if (best.move === null) throw new Error('the game is over');
      if (elo !== undefined && pace > 0) {
        const chances = await engine.predict({ ...request, elo });
        const clock = clocks
          ? { leftMs: clocks[turnOf(fenOf(game))], incrementMs: increment }
          : undefined;
        const decision = { chances, move: best.move, history: game.moves, clock };
        const left = since + pace * thinkingTime(decision, Math.random()) - performance.now();
        await new Promise((resume) => setTimeout(resume, left));
      }
      signal.throwIfAborted();
      onLine?.(best);
      return best.move;
    },
  };
}
