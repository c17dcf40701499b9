import type { Side } from 'crosier/rules';
import type { Start } from '../app/reading.js';
import type { PlayedGame } from '../storage/played-game.js';

/** Callbacks into features that import this one, and so cannot be imported here. */
export interface PlayLinks {
  onReview(id: string, game: PlayedGame): void;
  onEdit(start: Start, bottom: Side): void;
}
