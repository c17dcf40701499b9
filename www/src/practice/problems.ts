// What each kind of card asks of the solver.

import type { LazyEngine } from '../app/lazy-engine.js';
import { rules } from '../app/rules.js';
import { type Ending, endingProblem, variantsOf } from '../endings/index.js';
import { sansTo } from '../openings/index.js';
import type { Problem } from '../solver/index.js';
import { dayOf } from '../storage/puzzle.js';
import type { AnyCard, LessonCard, OpeningCard, SpoiltCard } from './deck.js';
import { problemOf } from './puzzle-selection.js';

/** The number of earlier days on which a card was tried. */
export function daysTried({ schedule }: AnyCard, now: number): number {
  return schedule ? schedule.tries - Number(dayOf(schedule.lastTried) === dayOf(now)) : 0;
}

/** A lesson has another of its variants on each day that it comes back. */
export function endingOf(card: LessonCard | SpoiltCard, now: number): Ending {
  if (card.kind === 'spoilt') {
    const { before, chess960 } = card.error;
    return { fen: before.fen, chess960, goal: 'win', arrows: [] };
  }
  const variants = variantsOf(card.lesson);
  return variants[daysTried(card, now) % variants.length];
}

/** Any kept move solves it. `moves` lead to its position, perhaps in another order than they were kept in. */
function openingProblem({ repertoire, node }: OpeningCard, moves = sansTo(node)): Problem {
  const { fen, history } = rules.newGame({ moves });
  return {
    position: { moves },
    start: { fen, uci: history.at(-1)?.uci ?? '' },
    answers: repertoire.movesAt(fen).map(({ move }) => [move.uci]),
    referee: async (_, move) => {
      const text = `${move.san} is not in your repertoire.`;
      return { move, refutation: { text, arrows: [], moves: [move] } };
    },
  };
}

export function problemFor(card: AnyCard, engine: LazyEngine, lead?: string[]): Problem {
  if (card.kind === 'opening') return openingProblem(card, lead);
  if (card.kind === 'mistake' || card.kind === 'tactic') return problemOf(card.puzzle);
  return endingProblem(endingOf(card, Date.now()), engine);
}
