// A game under analysis, as it is stored.

import type { Original } from 'crosier/game';
import type { Game, JudgedMove, Side } from 'crosier/rules';

export interface StudiedGame {
  kind: 'studied';
  game: Game;
  bottom: Side;
  review: StudyReview | null;
  /** It is stored once the main line has changed, so that the result can return if the line does. */
  original?: Original;
}

export interface StudyReview {
  accuracy: Record<Side, number | null>;
  moves: JudgedMove[];
  /** How the game went. It is dropped when some of the moves are deleted. */
  summary?: string;
  /** The plies that mattered most. A review from an earlier release has none, and is made again. */
  keyMoments?: number[];
}

export function unreviewedGame(game: Game, bottom: Side = 'white'): StudiedGame {
  return { kind: 'studied', game, bottom, review: null };
}
