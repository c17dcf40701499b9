// How many people of a player's rating would find a move.

import type { Position } from 'crosier';
import { opponent } from 'crosier/game';
import type { Side, Tags } from 'crosier/rules';
import { SIDES } from '../app/fen.js';
import type { LazyEngine } from '../app/lazy-engine.js';
import { capitalised } from '../app/words.js';
import { spellingOf } from '../storage/entry.js';
import { levelNamed, personIn } from '../storage/played-game.js';

const RATINGS = { lowest: 400, usual: 1500, highest: 3000 };
/** Chess.com's ratings meet Lichess's at `level`, and each point below that widens the gap by `slope`. */
const CHESS_COM_GAP = { level: 2300, slope: 0.3 };

/** A move that a smaller share of players find is worth an "only". */
const RARE = 0.3;

/** A player's rating on Lichess's scale, which the engine's predictions use. */
export function ratingOf(tags: Tags, side: Side): number {
  const given = givenRating(tags, side);
  if (given === undefined) return RATINGS.usual;
  const { level, slope } = CHESS_COM_GAP;
  const gap = isFromChessCom(tags) ? slope * Math.max(0, level - given) : 0;
  return Math.min(Math.max(rounded(given + gap), RATINGS.lowest), RATINGS.highest);
}

/** A player's rating on the scale that they know, such as "1500" or "about 900 on Chess.com". */
function ratingInWords(tags: Tags, side: Side): string {
  const given = givenRating(tags, side);
  if (given && isFromChessCom(tags)) return `about ${rounded(given)} on Chess.com`;
  return `${ratingOf(tags, side)}`;
}

/** The user's side in a game, if one of these names or "You" plays in it. */
export function userIn(tags: Tags, names: string[]): Side | undefined {
  const spellings = names.map(spellingOf).filter(Boolean);
  const isUser = (side: Side) => spellings.includes(spellingOf(tags[capitalised(side)] ?? ''));
  return personIn(tags) ?? SIDES.find(isUser);
}

/** Names a player's peers, such as "players rated 1500", or "players at your rating" for the user. */
export function peersOf(tags: Tags, side: Side, user?: Side): string {
  const isOwn = side === user && Number(tags[`${capitalised(side)}Elo`]) > 0;
  return isOwn ? 'players at your rating' : `players rated ${ratingInWords(tags, side)}`;
}

/** The player's rating in the tags, or else the opponent's, who may be one of Crosier's levels. */
function givenRating(tags: Tags, side: Side): number | undefined {
  const given = [side, opponent(side)].map(capitalised).map((player) => {
    return Number(tags[`${player}Elo`]) || levelNamed(tags[player]);
  });
  return given.find((elo = 0) => elo > 0);
}

/** A tournament report with the site "chess.com INT" does not count, since it has FIDE ratings. */
const isFromChessCom = ({ Site = '' }: Tags) =>
  /^(https?:\/\/)?(www\.)?chess\.com(\/|$)/i.test(Site);

const rounded = (rating: number) => Math.round(rating / 50) * 50;

/** The chance that a person plays any of these moves. */
export async function findability(
  lazyEngine: LazyEngine,
  request: Position & { elo: number; signal?: AbortSignal },
  moves: string[],
): Promise<number> {
  const chances = await lazyEngine.use((engine) => engine.predict(request));
  return chances.reduce((sum, { uci, chance }) => sum + (moves.includes(uci) ? chance : 0), 0);
}

/** Puts a chance into words, such as "Only 1 in 5 players rated 1500 finds Nf3." */
export function whoFinds(chance: number, players: string, san: string): string {
  if (chance >= 0.95) return `Nearly all ${players} find ${san}.`;
  if (chance >= 0.55) return `${Math.round(10 * chance)} in 10 ${players} find ${san}.`;
  if (chance < 0.01) return `Fewer than 1 in 100 ${players} find ${san}.`;
  const step = chance < 0.05 ? 10 : 1;
  const one = chance < RARE ? 'Only 1' : '1';
  return `${one} in ${Math.round(1 / chance / step) * step} ${players} finds ${san}.`;
}
