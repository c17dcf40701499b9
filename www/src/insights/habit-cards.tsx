import { knownTag, moveNumber, opponent } from 'crosier/game';
import { Puzzle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { go, remembered } from '../app/tab.js';
import { capitalised, counted } from '../app/words.js';
import { openSaved } from '../library/index.js';
import { Button } from '../ui/buttons.js';
import { listedHabit, practisedHabit } from './chosen-habits.js';
import { Diagram } from './diagram.js';
import type { GameError } from './findings.js';
import { HABITS } from './habits.js';
import type { Reviewed } from './latest-findings.js';
import { costliestHabits, type HabitTally, LEAST } from './statistics.js';

const PAGE = 12;
const pages = remembered('habit-pages', 1);

export function Habits({ games }: { games: Reviewed[] }): VNode {
  const habits = costliestHabits(games);
  const listed = habits.find(({ habit }) => habit === listedHabit.value);
  const list = useRef<HTMLHeadingElement>(null);
  const toggle = (tally: HabitTally) => {
    listedHabit.value = tally === listed ? undefined : tally.habit;
    pages.value = 1;
    // On a phone the list lies below all three habits.
    if (tally !== listed) requestAnimationFrame(() => list.current?.focus());
  };
  return (
    <section class="card form" aria-labelledby="habits-heading">
      <h2 id="habits-heading">Your costliest habits</h2>
      {habits.length === 0 && (
        <p class="faint">
          {games.length < LEAST.reviewed
            ? `Too few games to tell: habits need ${LEAST.reviewed} reviewed games, and you have ${games.length}.`
            : `No kind of error shows in ${LEAST.times} or more of these games.`}
        </p>
      )}
      {habits.length > 0 && (
        <p class="faint">By the winning chances that they threw away. A win is one point.</p>
      )}
      {habits.length > 0 && (
        <ol class="habits">
          {habits.map((tally) => (
            <HabitCard
              key={tally.habit}
              tally={tally}
              games={games.length}
              isListed={tally === listed}
              onList={() => toggle(tally)}
            />
          ))}
        </ol>
      )}
      {listed && (
        <>
          <h3 ref={list} tabIndex={-1}>
            {HABITS[listed.habit].name}, the costliest first
          </h3>
          <ul class="positions">
            {listed.errors.slice(0, pages.value * PAGE).map((error) => (
              <Position key={`${error.gameId} ${error.ply}`} error={error} games={games} />
            ))}
          </ul>
          {listed.errors.length > pages.value * PAGE && (
            <Button label="Show more" onClick={() => pages.value++} />
          )}
        </>
      )}
    </section>
  );
}

interface HabitProps {
  tally: HabitTally;
  games: number;
  isListed: boolean;
  onList(): void;
}

function HabitCard({ tally: { habit, errors, cost }, games, isListed, onList }: HabitProps): VNode {
  const practise = () => {
    practisedHabit.value = habit;
    go('practice');
  };
  const described = { 'aria-describedby': `habit-${habit.replace(' ', '-')}` };
  return (
    <li class="habit">
      <Diagram error={errors[0]} />
      <div>
        <h3 id={described['aria-describedby']}>{HABITS[habit].claim}</h3>
        <p>
          {counted(errors.length, 'time')} in {counted(games, 'game')}
        </p>
        <p class="faint">It cost you about {cost.toFixed(1)} points.</p>
      </div>
      <div class="actions">
        <Button
          label="See the positions"
          aria-expanded={isListed}
          {...described}
          onClick={onList}
        />
        <Button icon={Puzzle} label="Practise" isPrimary {...described} onClick={practise} />
      </div>
    </li>
  );
}

function Position({ error, games }: { error: GameError; games: Reviewed[] }): VNode {
  const { gameId, ply, before, played, judgement, explanation } = error;
  const { tags, side } = (games.find(({ game }) => game.id === gameId) as Reviewed).game;
  const against = knownTag(tags[capitalised(opponent(side))]);
  return (
    <li>
      <button type="button" onClick={() => openSaved(gameId, ply)}>
        <Diagram error={error} />
        <span>
          <strong class={judgement}>
            {moveNumber(before.fen)} {played.san}
          </strong>{' '}
          <span class="faint">{against && `against ${against}`}</span>
        </span>
        <span>{explanation?.text}</span>
      </button>
    </li>
  );
}
