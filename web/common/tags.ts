import type { Game, GameState, Tags } from './types.js';

/** The PGN tags that tell a game's result and time control. */
export function tagsOf({ timeControl, ending }: Pick<GameState, 'timeControl' | 'ending'>): Tags {
  const { baseMs = 0, incrementMs = 0 } = timeControl ?? {};
  return {
    Result: ending?.result ?? '*',
    TimeControl: timeControl ? `${baseMs / 1000}+${incrementMs / 1000}` : '-',
    ...(ending && { Termination: ending.reason === 'time' ? 'time forfeit' : 'normal' }),
  };
}

/** Gives a loop's game the tags of its result and time control, besides any that the caller has added. */
export function withTags(game: Game | (GameState & { tags?: Tags })): Game {
  const isPlayed = game instanceof Object && 'ending' in game;
  return isPlayed ? { ...game, tags: { ...game.tags, ...tagsOf(game) } } : game;
}
