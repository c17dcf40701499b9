// A game under analysis, as it is stored.

import type { Game, JudgedMove, Side, Tags } from 'crosier/rules';

export interface StudiedGame {
  kind: 'studied';
  game: Game;
  bottom: Side;
  review: StudyReview | null;
  /** It is kept once the main line has changed, so that its result can come back with it. */
  original?: Original;
}

export interface StudyReview {
  accuracy: Record<Side, number | null>;
  moves: JudgedMove[];
}

/** A game as it was brought. */
export interface Original {
  sans: string[];
  tags: Tags;
}

export function unreviewedGame(game: Game, bottom: Side = 'white'): StudiedGame {
  return { kind: 'studied', game, bottom, review: null };
}
