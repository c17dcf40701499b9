import { type PlayedGame, scoreOf } from '../storage/played-game.js';

export type Outcome = 'won' | 'drawn' | 'lost';

/** How a finished game feels. Between friends, somebody at the device has won unless it is drawn. */
export function outcomeOf(game: PlayedGame): Outcome {
  const score = scoreOf(game);
  if (score === 0.5) return 'drawn';
  return score === 1 || game.opponent ? 'won' : 'lost';
}
