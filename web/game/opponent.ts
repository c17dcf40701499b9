import { turnOf } from '../common/fen.js';
import type { GameState, MoveInput } from '../common/types.js';
import type { Engine, Line } from '../engine/types.js';
import { allowance, thinkingTime } from './pace.js';
import { fenOf, positionOf } from './state.js';

/** The longest thinking time at full strength. Nobody wants a long wait, whatever the clock allows. */
const MOVETIME = { timed: 4000, untimed: 1000 };

/** A level does not search in this much of its clock. On a slow device, even moves at once use it up. */
const UNSEARCHED_MS = 6000;

/** Whoever plays a side from away from the board: an engine, or a person across a network. */
export interface Opponent {
  /** Returns the move to play in the game. The signal aborts when the move is no longer wanted. */
  move(game: GameState, signal: AbortSignal): Promise<MoveInput>;
}

/** The options of `engineOpponent`. */
interface EngineOpponentOptions {
  /** The engine's rating, from 400 to 3000. Without one, it plays at full strength. */
  elo?: number | undefined;
  /** A factor on the time that the engine pretends to think under `elo`. With 0 it moves at once. */
  pace?: number | undefined;
  /** Called with the line that the engine expects, just before it moves. */
  onLine?(line: Line & { depth: number }): void;
}

/** Makes an opponent for a `GameLoop` out of an engine. */
export function engineOpponent(
  engine: Pick<Engine, 'bestMove' | 'predict'>,
  { elo, pace = 1, onLine }: EngineOpponentOptions = {},
): Opponent {
  return {
    async move(game, signal) {
      const since = performance.now();
      const request = { ...positionOf(game), signal };
      const { clocks } = game;
      const increment = game.timeControl?.incrementMs ?? 0;
      const movetime = clocks ? MOVETIME.timed : MOVETIME.untimed;
      const side = turnOf(fenOf(game));
      const clock = clocks ? { leftMs: clocks[side], incrementMs: increment } : undefined;
      const keptMs = elo === undefined ? 0 : UNSEARCHED_MS;
      const best = await engine.bestMove({
        ...request,
        ...(clocks && {
          clock: { ...clocks, [side]: Math.max(0, clocks[side] - keptMs), increment },
        }),
        ...(elo === undefined ? { movetime } : { elo }),
      });
      if (best.move === null) throw new Error('the game is over');
      // A prediction is a search too, for which a slow device may have no time left.
      const hasTime = performance.now() - since < (pace * allowance(clock).longest) / 4;
      if (elo !== undefined && hasTime) {
        const chances = await engine.predict({ ...request, elo });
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
