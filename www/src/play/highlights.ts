// The two moves that the card at the end of a game names.

import type { Review, ReviewedMove } from 'crosier';
import { DRAW, opponent, positionOf, turnOf, winFor } from 'crosier/game';
import type { Side } from 'crosier/rules';
import type { LazyEngine } from '../app/lazy-engine.js';
import { rules } from '../app/rules.js';
import { fensOf, type PlayedGame } from '../storage/played-game.js';

/** A short review takes about a second, and finds the large errors. */
const NODES = 6000;
/** A side with these chances, in percent, is still in the game. */
const IN_THE_GAME = 35;

export interface Highlight {
  /** The index of the move in the game. */
  index: number;
  judged: ReviewedMove;
}

export interface Highlights {
  /** The user's best move, or with a friend, the winner's. */
  best?: Highlight;
  turningPoint?: Highlight;
}

export async function findHighlights(
  lazyEngine: LazyEngine,
  game: PlayedGame,
  elo: number,
  signal: AbortSignal,
): Promise<Highlights> {
  if (game.moves.length === 0) return {};
  const request = { ...positionOf(game), nodes: NODES, elo, signal };
  return highlightsOf(game, await lazyEngine.use((engine) => engine.review(request)));
}

export function highlightsOf(game: PlayedGame, { moves }: Pick<Review, 'moves'>): Highlights {
  const fens = fensOf(game);
  const all = moves.map((judged, index) => {
    const mover = turnOf(fens[index]);
    const [before, after] = [judged.best.score, judged.score].map((score) =>
      rules.internal.winPercent(score, mover),
    );
    return { index, judged, mover, before, drop: before - after };
  });
  const played = all.slice(game.givenPlies);
  const { result } = game.ending ?? { result: DRAW };
  const hasWon = (side: Side) => result === winFor(side);

  const errors = played.filter(
    ({ judged, mover }) => ['mistake', 'blunder'].includes(judged.judgement) && !hasWon(mover),
  );
  const lastChance = errors.findLast(({ before }) => result !== DRAW && before >= IN_THE_GAME);

  const hero = game.opponent && hasWon(opponent(game.side)) ? opponent(game.side) : game.side;
  const sound = played.filter(
    ({ judged, mover }) => mover === hero && ['best', 'good'].includes(judged.judgement),
  );
  // A move is worth more if it is praised, gives mate, punishes an error, or is the engine's own.
  const worth = ({ index, judged: { chance, san, judgement, merit } }: Highlight) =>
    (chance === undefined ? 0 : 200 - 100 * chance) +
    (san.endsWith('#') ? 40 : 0) +
    Math.max(0, all[index - 1]?.drop ?? 0) +
    (judgement === 'best' && merit !== 'book' ? 5 : 0);

  return {
    best: highest(sound, worth),
    turningPoint: lastChance ?? highest(errors, ({ drop }) => drop),
  };
}

const highest = <Item>(items: Item[], measure: (item: Item) => number): Item | undefined =>
  items.toSorted((a, b) => measure(b) - measure(a))[0];
