// What the user has chosen to practise, and the day's queue for it.

import { batch, computed, signal } from '@preact/signals';
import type { Side } from 'crosier/rules';
import { remembered } from '../app/tab.js';
import { HABITS, type Habit, practisedHabit } from '../insights/index.js';
import { myGames } from '../library/index.js';
import { dayOf } from '../storage/puzzle.js';
import {
  type AnyCard,
  deck,
  errors,
  mistakes,
  ratingGapOf,
  stored,
  type TacticCard,
} from './deck.js';
import { type Day, NEW_PER_DAY, planDay } from './schedule.js';

/** A position of a repertoire takes only seconds, so a day has more new ones than it has puzzles. */
const NEW_OPENINGS_PER_DAY = 20;
/** A new puzzle of the levels is at most this far from the user's rating. Those of one motif are scarce. */
const RATING_REACH = { any: 200, motif: 400 };

export type Section = 'today' | 'openings' | 'endings';
/** A habit, or the levels' puzzles as `tactics` or `tactics MOTIF`. Undefined means everything. */
export type Topic = Habit | `tactics${string}` | undefined;

const chosenSection = remembered<Section>('practice-section', 'today');
const chosenTactics = remembered<Topic>('practised-tactics', undefined);
export const drilledSide = remembered<Side>('drilled-side', 'white');
/** The current time. It is updated when the cards change, the tab becomes visible, or the date changes. */
export const now = signal(0);
/** The higher limit on new puzzles that the user has asked for, and the day and topic that it applies to. */
const raisedLimit = remembered<{ day?: number; topic?: string; limit?: number }>('new-puzzles', {});

/** A habit that was chosen under Insights goes before all that was chosen here. */
export const section = computed(() => (practisedHabit.value ? 'today' : chosenSection.value));
export const topic = computed((): Topic => practisedHabit.value ?? chosenTactics.value);
export const motif = computed(() => topic.value?.match(/^tactics (.+)/)?.[1]);

export function chooseTopic(chosen: Topic, inSection: Section = 'today'): void {
  const isHabit = chosen !== undefined && chosen in HABITS;
  batch(() => {
    practisedHabit.value = isHabit ? (chosen as Habit) : undefined;
    chosenTactics.value = isHabit ? undefined : chosen;
    chosenSection.value = inSection;
  });
}

/** Whether the day's new puzzles come from the levels' games. They do for a user who has no games. */
export const wantsTactics = computed(
  () =>
    section.value === 'today' &&
    (topic.value ? topic.value.startsWith('tactics') : myGames.value?.length === 0),
);

const spoilers = computed(
  () => new Set(errors.value?.flatMap(({ id, error }) => (error.spoilsWin ? id : []))),
);

/** Whether an error is of the chosen habit. Those that spoilt a win have habits of their own too. */
function isWantedError(id: string, { habit }: { habit?: string }): boolean {
  if (section.value !== 'today') return false;
  const wanted = topic.value ?? habit;
  return wanted === 'unconverted' ? spoilers.value.has(id) : wanted === habit;
}

function isWantedTactic(card: TacticCard): boolean {
  if (motif.value && !card.puzzle.motifs?.includes(motif.value)) return false;
  if (card.schedule) return wantsTactics.value || (section.value === 'today' && !topic.value);
  return wantsTactics.value && ratingGapOf(card) <= RATING_REACH[motif.value ? 'motif' : 'any'];
}

export function isWanted(card: AnyCard): boolean {
  if (card.kind === 'mistake') return isWantedError(card.id, card.puzzle);
  if (card.kind === 'tactic') return isWantedTactic(card);
  if (section.value === 'today') return !topic.value;
  if (card.kind !== 'opening') return section.value === 'endings';
  return section.value === 'openings' && card.repertoire.side === drilledSide.value;
}

const wanted = computed(() => deck.value?.filter(isWanted));
const isPuzzle = ({ puzzle }: AnyCard) => puzzle !== null;

/** One queue of all kinds. An ending joins it once the user has chosen to play it. `room` is for puzzles. */
export const day = computed((): Day<AnyCard> | undefined => {
  const cards = wanted.value;
  if (!cards) return;
  const raised = raisedLimit.value;
  const isRaised = raised.day === dayOf(now.value) && raised.topic === topic.value;
  const ofKinds = (...kinds: AnyCard['kind'][]) => cards.filter(({ kind }) => kinds.includes(kind));
  const puzzles = planDay(cards.filter(isPuzzle), now.value, isRaised ? raised.limit : NEW_PER_DAY);
  const parts = [
    planDay(ofKinds('opening'), now.value, NEW_OPENINGS_PER_DAY),
    planDay(ofKinds('lesson', 'spoilt'), now.value, 0),
    puzzles,
  ];
  const dues = parts.flatMap(({ nextDue }) => nextDue ?? []);
  return {
    queue: parts.flatMap(({ queue }) => queue),
    done: parts.reduce((sum, { done }) => sum + done, 0),
    room: puzzles.room,
    nextDue: dues.length > 0 ? Math.min(...dues) : undefined,
  };
});

const unsearched = computed(() => {
  const known = new Set(stored.value?.map(({ id }) => id));
  return errors.value?.filter(({ id }) => !known.has(id)) ?? [];
});

/** The next of the user's errors that may make a puzzle. */
export const candidate = computed(() =>
  unsearched.value.find(({ id, error }) => isWantedError(id, error)),
);

/** Whether the day has puzzles of the user's own, or errors that may make some, whatever the chosen habit. */
export const hasAnyLeft = computed(() => {
  const { queue, room } = planDay(mistakes.value, now.value);
  return queue.length > 0 || (room > 0 && unsearched.value.length > 0);
});

export const hasMore = computed(
  () =>
    day.value?.room === 0 &&
    (wantsTactics.value ||
      !!candidate.value ||
      !!wanted.value?.some((card) => isPuzzle(card) && !card.schedule)),
);

export function askForMore(): void {
  const today = dayOf(now.value);
  const tried = wanted.value?.filter(
    (card) => isPuzzle(card) && card.schedule && dayOf(card.schedule.firstTried) === today,
  );
  raisedLimit.value = { day: today, topic: topic.value, limit: (tried?.length ?? 0) + NEW_PER_DAY };
}
