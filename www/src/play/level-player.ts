import type { Engine, Line } from 'crosier';
import { engineOpponent, type Opponent, opponent } from 'crosier/game';
import type { LazyEngine } from '../app/lazy-engine.js';
import type { PlayedGame } from '../storage/played-game.js';
import { characterNamed } from './characters.js';
import { myRating } from './rating.js';
import { resigns } from './resigning.js';
import { inStyle } from './style.js';

interface Options {
  /** It is passed on to `engineOpponent`. */
  pace?: number;
  onLine(line: Line & { depth: number }): void;
  /** Must end the game. The move that the level had chosen is then not played. */
  onResign(): void;
}

/** Crosier as the opponent in a game: a character, a plain level, or full strength. */
export function levelPlayer(
  lazyEngine: LazyEngine,
  game: PlayedGame,
  { onResign, ...options }: Options,
): Opponent {
  const plain: Engine['bestMove'] = (request) =>
    lazyEngine.use((engine) => engine.bestMove(request));
  const character = characterNamed(game.character);
  const player = engineOpponent(
    {
      bestMove: character ? inStyle(plain, character, opponent(game.side)) : plain,
      predict: (request) => lazyEngine.use((engine) => engine.predict(request)),
    },
    { elo: game.elo ?? undefined, ...options },
  );
  return {
    async move(state, signal) {
      const move = await player.move(state, signal);
      const isGivingUp = await resigns(
        lazyEngine,
        { ...game, ...state },
        myRating.peek().rating,
        signal,
      );
      if (isGivingUp && !signal.aborted) onResign();
      return move;
    },
  };
}
