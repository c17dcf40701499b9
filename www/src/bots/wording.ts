import { describeEnding, type Ending, winFor } from 'crosier/game';
import type { Rating } from '../storage/bot.js';
import type { BotGame } from './bot-game.js';
import type { BotFault } from './bot-player.js';

export function describeRating({ rating, low, high }: Rating): string {
  if (rating !== undefined) return `${rating}`;
  return low === undefined ? `below ${high}` : `above ${low}`;
}

export function describeInterval({ rating, low, high }: Rating): string {
  if (rating !== undefined) return `95% interval: ${low} to ${high}`;
  return low === undefined ? 'Weaker than the weakest level' : 'Stronger than the strongest level';
}

export function describeResult({ ending, forfeit, names }: BotGame): string {
  if (!ending) return 'The game was stopped';
  if (!forfeit) return describeEnding(ending as Ending);
  return `${names[ending.result === winFor('white') ? 'black' : 'white']} forfeits: ${forfeit}`;
}

export function describeFault(name: string, { place, message }: BotFault): string {
  return `${name}${place ? `, line ${place.line}` : ''}: ${message}`;
}
