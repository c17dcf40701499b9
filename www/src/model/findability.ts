// How many people of a player's rating would find a move.

import type { Position } from 'crosier';
import type { Tags } from 'crosier/rules';
import { opponent, type Side } from './fen.js';
import type { EngineSource } from './source.js';
import { capitalised } from './words.js';

const RATINGS = { lowest: 400, usual: 1500, highest: 3000 };

/** Their own as the game gives it, or else their opponent's, who may be one of Crosier's levels. */
export function ratingOf(tags: Tags, side: Side): number {
  const given = [side, opponent(side)].map(capitalised).map((player) => {
    return Number(tags[`${player}Elo`]) || Number(tags[player]?.match(/^Crosier (\d+)$/)?.[1]);
  });
  const rating = Math.round((given.find((elo) => elo > 0) ?? RATINGS.usual) / 50) * 50;
  return Math.min(Math.max(rating, RATINGS.lowest), RATINGS.highest);
}

/** The chance that a person plays any of these moves. */
export async function findability(
  source: EngineSource,
  request: Position & { elo: number; signal?: AbortSignal },
  moves: string[],
): Promise<number> {
  const chances = await source.use((engine) => engine.predict(request));
  return chances.reduce((sum, { uci, chance }) => sum + (moves.includes(uci) ? chance : 0), 0);
}

/** Such as "1 in 5 players rated 1500 finds Nf3." */
export function whoFinds(chance: number, elo: number, san: string): string {
  const players = `players rated ${elo}`;
  if (chance >= 0.95) return `Nearly all ${players} find ${san}.`;
  if (chance >= 0.55) return `${Math.round(10 * chance)} in 10 ${players} find ${san}.`;
  if (chance < 0.01) return `Fewer than 1 in 100 ${players} find ${san}.`;
  const step = chance < 0.1 ? 10 : 1;
  return `1 in ${Math.round(1 / chance / step) * step} ${players} finds ${san}.`;
}
