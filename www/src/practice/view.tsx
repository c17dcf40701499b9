import { CircleCheck, Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import '../ui/pages.css';
import './practice.css';
import { go } from '../app/tab.js';
import { HABITS, type Habit, latestGames, practisedHabit, reviewed } from '../insights/index.js';
import { myGames, ReviewProgress } from '../library/index.js';
import { RatingChoice } from '../openings/index.js';
import { Button } from '../ui/buttons.js';
import { choiceOf, Select } from '../ui/fields.js';
import { CardTable } from './card-table.js';
import { mistakes } from './deck.js';
import { EndingsPage } from './endings-page.js';
import { isFinding, isStuck } from './finding.js';
import { OpeningsPage } from './openings-page.js';
import { current, mode, practise, showSection } from './practising.js';
import type { Day } from './schedule.js';
import { MOTIFS } from './tactics.js';
import {
  askForMore,
  chooseTopic,
  day,
  hasAnyLeft,
  hasMore,
  section,
  type Topic,
  topic,
  wantsTactics,
} from './today.js';
import { noPuzzleText } from './wording.js';

const SECTIONS = [
  ['Today', 'today'],
  ['Openings', 'openings'],
  ['Endings', 'endings'],
] as const;

export function PracticeView(): VNode {
  useLayoutEffect(practise, []);
  const today = day.value;
  return (
    <>
      {/* These are buttons and not a choice, since the current one leads back to its overview. */}
      <nav class="sections" aria-label="Practice">
        {SECTIONS.map(([name, key]) => (
          <button
            type="button"
            key={key}
            aria-current={key === section.value}
            onClick={() => showSection(key)}
          >
            {name}
          </button>
        ))}
      </nav>
      {today && <Content today={today} />}
    </>
  );
}

function Content({ today }: { today: Day }): VNode {
  const isToday = section.value === 'today';
  const shown = current.value;
  if (shown && (isToday || mode.value !== 'overview'))
    return (
      <CardTable card={shown.card} solver={shown.solver}>
        <DayProgress today={today} />
      </CardTable>
    );
  if (isToday) return <NoPuzzle today={today} />;
  return (
    <div class="page">{section.value === 'openings' ? <OpeningsPage /> : <EndingsPage />}</div>
  );
}

function DayProgress({ today: { done, queue } }: { today: Day }): VNode | null {
  const isToday = section.value === 'today';
  const total = done + queue.length;
  if (!isToday && queue.length === 0) return null;
  return (
    <div class="day">
      <h2>
        Today{' '}
        <span class="faint">
          {done} of {total} done{isFinding.value && ', and finding more…'}
        </span>
      </h2>
      <progress aria-label="Today's cards" value={done} max={total} />
      {isToday && <Choices />}
      {isToday && myGames.value?.length === 0 && (
        <button type="button" class="link" onClick={() => go('games')}>
          Bring in your games, and practise your own mistakes
        </button>
      )}
    </div>
  );
}

function Choices(): VNode {
  const own = [
    ...(reviewed.value ?? []).flatMap(({ errors, unconverted }) => [...errors, unconverted]),
    ...mistakes.value.map(({ puzzle }) => puzzle),
  ];
  const present = new Set([practisedHabit.value, ...own.map((each) => each?.habit)]);
  const habits = (Object.keys(HABITS) as Habit[]).filter((habit) => present.has(habit));
  const options: [string, Topic][] = [
    ['Everything', undefined],
    ...habits.map((habit): [string, Topic] => [HABITS[habit].name, habit]),
    ['Tactics: any', 'tactics'],
    ...Object.entries(MOTIFS).map(([key, { name }]): [string, Topic] => [
      `Tactics: ${name.toLowerCase()}`,
      `tactics ${key}`,
    ]),
  ];
  return (
    <div class="topic">
      <Select label="Topic" choice={choiceOf(topic.value, chooseTopic)} options={options} />
      {wantsTactics.value && <RatingChoice />}
    </div>
  );
}

/** The page for when no card is on the board: the day is done, or there is none yet. */
function NoPuzzle({ today }: { today: Day }): VNode {
  const isWaiting = latestGames.value?.some(({ needsReview }) => needsReview) ?? false;
  const hasOthers = practisedHabit.value !== undefined && hasAnyLeft.value;
  const { title, text, isDone } = noPuzzleText(today, {
    isFinding: isFinding.value,
    isStuck: isStuck.value,
    isWaiting,
    hasOthers,
    wantsTactics: wantsTactics.value,
  });
  const Icon = isDone ? CircleCheck : Hourglass;
  return (
    <div class="page">
      <section class="card form empty">
        <Icon size={48} />
        <div class="form" role="status">
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {hasOthers && (
          <Button
            label="Practise all your mistakes"
            isPrimary
            onClick={() => chooseTopic(undefined)}
          />
        )}
        {hasMore.value && (
          <Button label="More new puzzles" isPrimary={!hasOthers} onClick={askForMore} />
        )}
        {!wantsTactics.value && (
          <Button
            label="Solve puzzles from Crosier's games"
            onClick={() => chooseTopic('tactics')}
          />
        )}
        <Choices />
        {isWaiting && <ReviewProgress />}
      </section>
    </div>
  );
}
