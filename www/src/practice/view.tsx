import { CircleCheck, Hourglass, Puzzle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import '../ui/pages.css';
import './practice.css';
import { HABITS, type Habit, latestGames, practisedHabit, reviewed } from '../insights/index.js';
import { myGames, NoGames, ReviewProgress } from '../library/index.js';
import { Button } from '../ui/buttons.js';
import { Select } from '../ui/fields.js';
import {
  askForMore,
  current,
  day,
  hasAnyLeft,
  hasMore,
  isFinding,
  isStuck,
  practise,
  puzzles,
} from './practising.js';
import { PuzzleTable } from './puzzle-table.js';
import type { Day } from './schedule.js';
import { noPuzzleText } from './wording.js';

export function PracticeView(): VNode | null {
  useLayoutEffect(practise, []);
  if (myGames.value?.length === 0) {
    const promise =
      'Your mistakes, and the chances that you missed, become a few puzzles a day. Each comes back just before you would forget it.';
    return <NoGames icon={Puzzle} title="Practise your own mistakes" promise={promise} />;
  }
  const today = day.value;
  const shown = current.value;
  if (!today) return null;
  if (!shown) return <NoPuzzle today={today} />;
  const total = today.done + today.queue.length;
  return (
    <PuzzleTable card={shown.card} solver={shown.solver}>
      <div class="day">
        <h2>
          Today{' '}
          <span class="faint">
            {today.done} of {total} done{isFinding.value && ', and finding more…'}
          </span>
        </h2>
        <progress aria-label="Today's puzzles" value={today.done} max={total} />
        <HabitFilter />
      </div>
    </PuzzleTable>
  );
}

function HabitFilter(): VNode {
  const own = [
    ...(reviewed.value ?? []).flatMap(({ errors, unconverted }) => [...errors, unconverted]),
    ...(puzzles.value ?? []).map(({ puzzle }) => puzzle),
  ];
  const present = new Set([practisedHabit.value, ...own.map((each) => each?.habit)]);
  const habits = (Object.keys(HABITS) as Habit[]).filter((habit) => present.has(habit));
  const options = [
    ['All your mistakes', undefined] as const,
    ...habits.map((habit) => [HABITS[habit].name, habit] as const),
  ];
  return <Select<Habit | undefined> label="Habit" choice={practisedHabit} options={options} />;
}

/** The page for when no puzzle is on the board: the day is done, or there is none yet. */
function NoPuzzle({ today }: { today: Day }): VNode {
  const isWaiting = latestGames.value?.some(({ needsReview }) => needsReview) ?? false;
  const hasOthers = practisedHabit.value !== undefined && hasAnyLeft.value;
  const { title, text, isDone } = noPuzzleText(today, {
    isFinding: isFinding.value,
    isStuck: isStuck.value,
    isWaiting,
    hasOthers,
  });
  const practiseAll = () => {
    practisedHabit.value = undefined;
  };
  const Icon = isDone ? CircleCheck : Hourglass;
  return (
    <div class="page">
      <section class="card form empty">
        <Icon size={48} />
        <div class="form" role="status">
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {hasOthers && <Button label="Practise all your mistakes" isPrimary onClick={practiseAll} />}
        {hasMore.value && (
          <Button label="More new puzzles" isPrimary={!hasOthers} onClick={askForMore} />
        )}
        <HabitFilter />
        {isWaiting && <ReviewProgress />}
      </section>
    </div>
  );
}
