// The day's puzzles: finding new ones among the person's errors, and the one on the board.

import { computed, effect, signal, untracked } from '@preact/signals';
import { choosePuzzle, puzzleIdOf } from '../model/choice.js';
import type { Lapse } from '../model/findings.js';
import { type Card, dayOf } from '../model/puzzle.js';
import { graded, NEW_PER_DAY, type PuzzleCard, planDay, puzzlesOf } from '../model/schedule.js';
import { Solving } from '../model/solving.js';
import { cardChanges, readCards, writeCards } from '../services/cards.js';
import { studyEngine } from '../services/engines.js';
import { report } from '../services/notices.js';
import { isVisible, remembered } from '../services/tab.js';
import { myGames } from './catalogue.js';
import { practisedHabit } from './chosen-habits.js';
import { reviewed, watchFindings } from './findings.js';

const cards = signal<Card[]>();
/** Read again at each change, and when the tab comes into sight, which may be days later. */
const now = signal(Date.now());
/** The person has asked for this many new puzzles on that day, of that habit. */
const raised = remembered<{ day?: number; habit?: string; limit?: number }>('new-puzzles', {});
const isSearching = signal(false);
/** The search has failed, and is not tried again until the next visit. */
const isStuck = signal(false);

export const current = signal<{ card: PuzzleCard; solving: Solving }>();

const lapses = computed(() =>
  reviewed.value?.flatMap((game) =>
    game.lapses
      .toSorted((a, b) => b.cost - a.cost)
      .map((lapse) => ({ id: puzzleIdOf(lapse), lapse })),
  ),
);

/** From the newest game first. Absent until the games and the cards have been read. */
export const puzzles = computed(
  () => cards.value && myGames.value && puzzlesOf(cards.value, myGames.value, lapses.value ?? []),
);

const isWanted = ({ habit }: Pick<Lapse, 'habit'>) => (practisedHabit.value ?? habit) === habit;

export const day = computed(() => {
  const { day: raisedOn, habit, limit } = raised.value;
  const isRaised = raisedOn === dayOf(now.value) && habit === practisedHabit.value;
  const wanted = puzzles.value?.filter(({ puzzle }) => isWanted(puzzle));
  return wanted && planDay(wanted, now.value, isRaised ? limit : NEW_PER_DAY);
});

const candidate = computed(() => {
  const known = new Set(cards.value?.map(({ id }) => id));
  return lapses.value?.find(({ id, lapse }) => !known.has(id) && isWanted(lapse));
});

export const isFinding = computed(
  () => !day.value || !lapses.value || (day.value.room > 0 && !!candidate.value && !isStuck.value),
);

export const hasMore = computed(
  () =>
    day.value?.room === 0 &&
    (!!candidate.value ||
      !!puzzles.value?.some(({ puzzle, schedule }) => !schedule && isWanted(puzzle))),
);

export function askForMore(): void {
  const today = dayOf(now.value);
  const begun = puzzles.value?.filter(
    ({ puzzle, schedule }) => schedule && dayOf(schedule.firstTried) === today && isWanted(puzzle),
  );
  raised.value = {
    day: today,
    habit: practisedHabit.value,
    limit: (begun?.length ?? 0) + NEW_PER_DAY,
  };
}

export async function nextPuzzle(): Promise<void> {
  // Its grade may still be on its way to the disk.
  const left = current.value;
  await grading;
  await refresh();
  if (current.value === left) current.value = undefined;
}

/** Keeps the day's queue filled, and its first puzzle on the board. Returns the way to stop. */
export function practise(): () => void {
  isStuck.value = false;
  // The engine is the one that analysis uses, so a search must not outlast the view.
  const stopper = new AbortController();
  const stops = [
    () => stopper.abort(),
    watchFindings(),
    effect(() => {
      cardChanges.value;
      if (isVisible.value || !cards.peek()) untracked(refresh);
    }),
    effect(() => {
      const next = isFinding.value && day.value && candidate.value;
      if (next && !isSearching.value) untracked(() => search(next.id, next.lapse, stopper.signal));
    }),
    effect(keepOneOnTheBoard),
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

async function search(id: string, lapse: Lapse, signal: AbortSignal): Promise<void> {
  isSearching.value = true;
  try {
    await writeCards([{ id, puzzle: await choosePuzzle(lapse, studyEngine, signal) }]);
    await refresh();
  } catch (error) {
    isStuck.value = !signal.aborted;
    if (isStuck.value) report('No puzzles can be made')(error);
  }
  isSearching.value = false;
}

/** A puzzle stays while it is being solved here, but not once another tab has taken it off the queue. */
function keepOneOnTheBoard(): void {
  const [shown, queue] = [current.value, day.value?.queue];
  if (!queue) return;
  const isMine =
    shown && puzzles.value?.some(({ id }) => id === shown.card.id) && isWanted(shown.card.puzzle);
  const isBegun = shown && (shown.solving.grade.value || shown.solving.moves.value.length > 0);
  if (isMine && (isBegun || queue.some(({ id }) => id === shown.card.id))) return;
  const [card] = queue;
  current.value = card && { card, solving: new Solving(card.puzzle, studyEngine) };
}

effect(() => {
  const { card, solving } = current.value ?? {};
  const grade = solving?.grade.value;
  if (card && grade) grading = untracked(() => writeCards([graded(card, grade, Date.now())]));
});
