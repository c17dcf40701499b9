import type { Side } from 'crosier/rules';
import type { Start } from '../app/reading.js';
import type { PlayedGame } from '../storage/played-game.js';

/** The ways from a game into features that themselves build on this one. */
export interface PlayLinks {
  onReview(id: string, game: PlayedGame): void;
  onEdit(start: Start, bottom: Side): void;
}
