// When a level gives up. `docs/playing.md` has the rates at which people do.

import { leadOf, opponent, positionOf } from 'crosier/game';
import type { LazyEngine } from '../app/lazy-engine.js';
import { rules } from '../app/rules.js';
import { isFromUsualStart, type PlayedGame } from '../storage/played-game.js';

/** A player below this rating still needs to practise giving mate. */
const KNOWS_MATES = 1000;
/** People play on if the opponent has less time than this, and may lose by it. */
const FLAGGING_MS = 20_000;
/** Material that was sacrificed, or can be taken back, is no reason: the chances must be under this percentage. */
const HOPELESS = 15;
const NODES = 5000;
/** Full strength resigns as the strongest people do. */
const STRONGEST = 3000;

const RATINGS = [0, 1200, 1600, 2000, 2400];
const DEFICITS = [3, 6, 9];
/** The percentage of turns at which people give up, by `RATINGS` and then by `DEFICITS`. */
const RATES = [
  [1.9, 3.4, 5.2],
  [2.5, 4.6, 7.3],
  [4.1, 8.5, 11.2],
  [5.1, 11.7, 12.9],
  [6.0, 8.8, 9.8],
];

/** Whether the level, which is to move, resigns against a player of this rating. */
export async function resigns(
  lazyEngine: LazyEngine,
  game: PlayedGame,
  playerRating: number,
  signal: AbortSignal,
): Promise<boolean> {
  const isFlagging = (game.clocks?.[game.side] ?? Infinity) < FLAGGING_MS;
  // Whoever sets up a position wants to play it out.
  if (playerRating < KNOWS_MATES || isFlagging || !isFromUsualStart(game)) return false;
  const position = positionOf(game);
  const deficit = leadOf(rules.internal.material(position), game.side);
  const rates = RATES[RATINGS.findLastIndex((least) => (game.elo ?? STRONGEST) >= least)];
  const rate = rates[DEFICITS.findLastIndex((least) => deficit >= least)] ?? 0;
  if (100 * Math.random() >= rate) return false;
  const best = await lazyEngine.use((engine) =>
    engine.bestMove({ ...position, nodes: NODES, signal }),
  );
  return (
    best.move !== null && rules.internal.winPercent(best.score, opponent(game.side)) < HOPELESS
  );
}
