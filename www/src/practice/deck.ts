// All the cards: the user's mistakes, the levels' puzzles, the repertoires' positions, and the endings.
// Only a puzzle is stored with its card. The others are made afresh, and joined to their schedules.

import { computed, signal } from '@preact/signals';
import type { MoveNode } from 'crosier/game';
import { fnv1a, positionKey } from '../app/hash.js';
import { LESSONS, type Lesson } from '../endings/index.js';
import { type GameError, reviewed } from '../insights/index.js';
import { myGames, playedOn } from '../library/index.js';
import { commonestFirst, coverages, departures, studyRating } from '../openings/index.js';
import type { Card } from '../storage/puzzle.js';
import type { Repertoire } from '../storage/repertoire.js';
import { repertoires } from '../storage/repertoires.js';
import FIRST_PUZZLES from './first-puzzles.json';
import { puzzleIdOf } from './puzzle-selection.js';
import { type Plannable, type PuzzleCard, puzzlesOf } from './schedule.js';

export type MistakeCard = PuzzleCard & { kind: 'mistake' };
export type TacticCard = PuzzleCard & { kind: 'tactic' };
export type OpeningCard = Plannable & { kind: 'opening'; repertoire: Repertoire; node: MoveNode };
export type LessonCard = Card & { kind: 'lesson'; lesson: Lesson };
export type SpoiltCard = Card & { kind: 'spoilt'; error: GameError };
export type AnyCard = MistakeCard | TacticCard | OpeningCard | LessonCard | SpoiltCard;

/** Stronger levels hardly ever blunder, and weaker ones do so in games that are long decided. */
const LEVELS = { lowest: 600, highest: 2200 };

/** It is undefined until the cards have been read. */
export const stored = signal<Card[]>();

const storedById = computed(() => new Map(stored.value?.map((card) => [card.id, card])));

const cardNamed = (id: string): Card => ({ ...storedById.value.get(id), id, puzzle: null });

/** The user's errors: the newest game's first, and in each game the costliest. */
export const errors = computed(() =>
  reviewed.value?.flatMap((game) =>
    game.errors
      .toSorted((a, b) => b.cost - a.cost)
      .map((error) => ({ id: puzzleIdOf(error), error })),
  ),
);

export const mistakes = computed(() =>
  puzzlesOf(stored.value ?? [], myGames.value ?? [], errors.value ?? []).map(
    (card): MistakeCard => ({ ...card, kind: 'mistake' }),
  ),
);

/** The rating of the levels whose games make new puzzles. */
export const puzzleRating = computed(() =>
  Math.min(Math.max(studyRating.value, LEVELS.lowest), LEVELS.highest),
);

export const ratingGapOf = ({ puzzle }: PuzzleCard): number =>
  Math.abs((puzzle.elo ?? 0) - puzzleRating.value);

/** The puzzles of the levels, those nearest to the user's rating first. */
export const tactics = computed(() => {
  const made = stored.value?.filter(({ puzzle }) => puzzle?.gameId === '') ?? [];
  const given = (FIRST_PUZZLES as Card[]).filter(({ id }) => !storedById.value.has(id));
  return ([...given, ...made] as PuzzleCard[])
    .map((card): TacticCard => ({ ...card, kind: 'tactic' }))
    .sort((a, b) => ratingGapOf(a) - ratingGapOf(b));
});

export const openingIdOf = (fen: string): string => `opening ${fnv1a(positionKey(fen))}`;

/** The time of the latest game in which the user forgot each position's move, by the card's id. */
const slips = computed(() => {
  const own = departures.value.filter(({ kind }) => kind === 'slip').reverse();
  return new Map(own.map(({ node, game }) => [openingIdOf(node.fen), playedOn(game)]));
});

const questions = computed(() =>
  Object.values(repertoires.value ?? {})
    .flatMap((repertoire) =>
      commonestFirst(repertoire.questions, coverages.value[repertoire.side]).map((node, rank) => ({
        id: openingIdOf(node.fen),
        repertoire,
        node,
        rank,
      })),
    )
    .sort((a, b) => a.rank - b.rank),
);

/** The positions of both repertoires in turn, the commonest first. */
export const openings = computed(() =>
  questions.value.map(({ id, repertoire, node }): OpeningCard => {
    const card = cardNamed(id);
    const slipAt = slips.value.get(id) ?? -Infinity;
    const newSlipAt = slipAt > (card.slipAt ?? -Infinity) ? slipAt : undefined;
    return { ...card, kind: 'opening', repertoire, node, newSlipAt };
  }),
);

export const lessons = computed(() =>
  LESSONS.map(
    (lesson): LessonCard => ({ ...cardNamed(`ending ${lesson.id}`), kind: 'lesson', lesson }),
  ),
);

/** For each game that the user did not win from a won ending, the move that let the win go for good. */
export const spoilt = computed(() => {
  const found = (reviewed.value ?? []).flatMap(
    (game) => game.errors.findLast((error) => error.spoilsWin && error.spoilsEnding) ?? [],
  );
  const byId = new Map(found.map((error) => [`spoilt ${puzzleIdOf(error)}`, error]));
  return [...byId].map(([id, error]): SpoiltCard => ({ ...cardNamed(id), kind: 'spoilt', error }));
});

/** It is undefined until the cards, the games and the repertoires have been read. */
export const deck = computed((): AnyCard[] | undefined => {
  const isRead = [stored.value, myGames.value, repertoires.value].every(Boolean);
  if (!isRead) return;
  return [
    ...openings.value,
    ...lessons.value,
    ...spoilt.value,
    ...mistakes.value,
    ...tactics.value,
  ];
});
