// Rates a player by games against the levels. The arithmetic is Rust's, as for `crosier rate`.

import { RatingEstimate } from '#wasm/rating';
import { SIDES } from '../app/fen.js';
import type { Rating } from '../storage/bot.js';
import { type BotGame, type Player, playGame, pointsOf } from './bot-game.js';

/** A bot that forfeits this many games before it finishes one is broken, and not just weak. */
const OPENING_FORFEITS = 3;

export interface Standing {
  games: BotGame[];
  /** There is none until a game has been played out. */
  rating?: Rating;
}

export interface LadderOptions {
  /** Each plays one game at a time, and returns the player, ready for the next. */
  boards: (() => Promise<Player>)[];
  level(elo: number): Player;
  games: number;
  signal: AbortSignal;
  onGame(standing: Standing): void;
}

/** Plays until the games are done, or the player proves to be beyond the levels, or broken. */
export async function climbLadder({
  boards,
  level,
  games,
  signal,
  onGame,
}: LadderOptions): Promise<void> {
  const estimate = new RatingEstimate();
  const played: BotGame[] = [];
  let begun = 0;
  const isWorking = () => played.some(({ forfeit }) => !forfeit);
  const playOn = async (ready: () => Promise<Player>) => {
    while (begun < games && (isWorking() || played.length < OPENING_FORFEITS)) {
      const elo = estimate.nextLevel();
      if (elo === undefined) return;
      const side = SIDES[begun++ % 2];
      const game = await playGame(await ready(), level(elo), side, { signal });
      played.push(game);
      estimate.count(elo, pointsOf(game));
      onGame({ games: [...played], rating: isWorking() ? ratingOf(estimate) : undefined });
    }
  };
  await Promise.all(boards.map(playOn));
}

function ratingOf(estimate: RatingEstimate): Rating {
  const { rating, low, high } = estimate.rating();
  return { rating, low, high };
}
