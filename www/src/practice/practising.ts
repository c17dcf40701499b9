// The day's puzzles: finding new ones among the user's errors, and the one on the board.

import { computed, effect, signal, untracked } from '@preact/signals';
import { hear } from '../app/channel.js';
import { studyEngine } from '../app/engines.js';
import { report } from '../app/notices.js';
import { isVisible, remembered } from '../app/tab.js';
import { type GameError, practisedHabit, reviewed, watchFindings } from '../insights/index.js';
import { myGames } from '../library/index.js';
import { type Progress, Solver } from '../solver/index.js';
import { readCards, writeCards } from '../storage/cards.js';
import { type Card, dayOf } from '../storage/puzzle.js';
import { choosePuzzle, problemOf, puzzleIdOf } from './puzzle-selection.js';
import { graded, NEW_PER_DAY, type PuzzleCard, planDay, puzzlesOf } from './schedule.js';

/** A timer that is set for midnight would be late after the device has slept, so the date is watched. */
const DATE_CHECK_MS = 1000;

const cards = signal<Card[]>();
/** The current time. It is updated when the cards change, the tab becomes visible, or the date changes. */
const now = signal(0);
/** The higher limit on new puzzles that the user has asked for, and the day and habit that it applies to. */
const raisedLimit = remembered<{ day?: number; habit?: string; limit?: number }>('new-puzzles', {});
/** This tab's progress on the puzzles that it has begun that day, and the id of the one on the board. */
const begun = remembered<{ day?: number; shownId?: string; tries?: Record<string, Progress> }>(
  'begun-puzzles',
  {},
);
const isSearching = signal(false);
/** Whether the search for puzzles has failed. It is not tried again until the next visit. */
export const isStuck = signal(false);

export const current = signal<{ card: PuzzleCard; solver: Solver }>();

const errors = computed(() =>
  reviewed.value?.flatMap((game) =>
    game.errors
      .toSorted((a, b) => b.cost - a.cost)
      .map((error) => ({ id: puzzleIdOf(error), error })),
  ),
);

/** The puzzles, the newest game's first. It is undefined until the games and the cards have been read. */
export const puzzles = computed(
  () => cards.value && myGames.value && puzzlesOf(cards.value, myGames.value, errors.value ?? []),
);

const spoilers = computed(
  () => new Set(errors.value?.flatMap(({ id, error }) => (error.spoilsWin ? id : []))),
);

/** Whether an error is of the chosen habit. Those that spoilt a win have habits of their own too. */
function isWanted(id: string, { habit }: { habit?: string }): boolean {
  const wanted = practisedHabit.value ?? habit;
  return wanted === 'unconverted' ? spoilers.value.has(id) : wanted === habit;
}

export const day = computed(() => {
  const { day: raisedOn, habit, limit } = raisedLimit.value;
  const isRaised = raisedOn === dayOf(now.value) && habit === practisedHabit.value;
  const wanted = puzzles.value?.filter(({ id, puzzle }) => isWanted(id, puzzle));
  return wanted && planDay(wanted, now.value, isRaised ? limit : NEW_PER_DAY);
});

const unsearched = computed(() => {
  const known = new Set(cards.value?.map(({ id }) => id));
  return errors.value?.filter(({ id }) => !known.has(id)) ?? [];
});

const candidate = computed(() => unsearched.value.find(({ id, error }) => isWanted(id, error)));

/** Whether the day has puzzles, or errors that may make some, whatever the chosen habit. */
export const hasAnyLeft = computed(() => {
  const { queue, room } = planDay(puzzles.value ?? [], now.value);
  return queue.length > 0 || (room > 0 && unsearched.value.length > 0);
});

export const isFinding = computed(
  () => !day.value || !errors.value || (day.value.room > 0 && !!candidate.value && !isStuck.value),
);

export const hasMore = computed(
  () =>
    day.value?.room === 0 &&
    (!!candidate.value ||
      !!puzzles.value?.some(({ id, puzzle, schedule }) => !schedule && isWanted(id, puzzle))),
);

export function askForMore(): void {
  const today = dayOf(now.value);
  const tried = puzzles.value?.filter(
    ({ id, puzzle, schedule }) =>
      schedule && dayOf(schedule.firstTried) === today && isWanted(id, puzzle),
  );
  raisedLimit.value = {
    day: today,
    habit: practisedHabit.value,
    limit: (tried?.length ?? 0) + NEW_PER_DAY,
  };
}

export async function nextPuzzle(): Promise<void> {
  // The last puzzle's grade may still be on its way to the disk.
  const left = current.value;
  await grading;
  await refresh();
  if (!left || current.value !== left) return;
  const { [left.card.id]: _, ...tries } = begunToday().tries ?? {};
  begun.value = { day: dayOf(Date.now()), tries };
  current.value = undefined;
}

/** Keeps the day's queue filled, and its first puzzle on the board. Returns a function that stops it. */
export function practise(): () => void {
  isStuck.value = false;
  now.value = Date.now();
  // The engine is the one that analysis uses, so a search must not outlast the view.
  const stopper = new AbortController();
  const dateCheck = setInterval(() => {
    if (dayOf(Date.now()) !== dayOf(now.value)) now.value = Date.now();
  }, DATE_CHECK_MS);
  const stops = [
    () => stopper.abort(),
    () => clearInterval(dateCheck),
    watchFindings(),
    hear('cards', () => isVisible.peek() && refresh()),
    effect(() => {
      if (isVisible.value || !cards.peek()) untracked(refresh);
    }),
    effect(() => {
      const next = isFinding.value && day.value && candidate.value;
      if (next && !isSearching.value) untracked(() => search(next.id, next.error, stopper.signal));
    }),
    effect(keepOneOnTheBoard),
    effect(rememberProgress),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

let grading: Promise<void> | undefined;

async function refresh(): Promise<void> {
  cards.value = await readCards();
  now.value = Date.now();
}

async function search(id: string, error: GameError, signal: AbortSignal): Promise<void> {
  isSearching.value = true;
  try {
    await writeCards([{ id, puzzle: await choosePuzzle(error, studyEngine, signal) }]);
    await refresh();
  } catch (cause) {
    isStuck.value = !signal.aborted;
    if (isStuck.value) report('No puzzles can be made')(cause);
  }
  isSearching.value = false;
}

/** A puzzle stays while it is being solved here, but not once another tab has taken it off the queue. */
function keepOneOnTheBoard(): void {
  const shown = current.value;
  const queue = day.value?.queue;
  if (!queue) return;
  const { shownId, tries } = begunToday();
  const id = shown?.card.id ?? shownId ?? '';
  const last = puzzles.value?.find((card) => card.id === id && isWanted(id, card.puzzle));
  const isBegun = shown
    ? shown.solver.grade.value || shown.solver.moves.value.length > 0
    : tries?.[id]?.grade;
  const card = last && (isBegun || queue.includes(last)) ? last : queue[0];
  if (card?.id === shown?.card.id) return;
  current.value = card && { card, solver: untracked(() => takeUp(card, tries?.[card.id])) };
}

function takeUp(card: PuzzleCard, progress?: Progress): Solver {
  const solver = new Solver(problemOf(card.puzzle), studyEngine);
  if (progress) solver.resume(progress).catch(report('The engine failed'));
  if (!progress?.grade)
    solver.grade.subscribe((grade) => {
      if (grade) grading = writeCards([graded(card, grade, Date.now())]);
    });
  return solver;
}

function begunToday(): typeof begun.value {
  const stored = begun.peek();
  return stored.day === dayOf(Date.now()) ? stored : {};
}

function rememberProgress(): void {
  const { card, solver } = current.value ?? {};
  const progress = solver?.progress;
  if (!card || !progress) return;
  const tries = { ...begunToday().tries, [card.id]: progress };
  begun.value = { day: dayOf(Date.now()), shownId: card.id, tries };
}
