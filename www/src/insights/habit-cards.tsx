import { knownTag, moveNumber, opponent } from 'crosier/game';
import { Puzzle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { remembered } from '../app/tab.js';
import { capitalised, counted } from '../app/words.js';
import { openSaved } from '../library/index.js';
import { Button } from '../ui/buttons.js';
import { Bars } from './bars.js';
import { listedHabit, practiseHabit } from './chosen-habits.js';
import { uncompared } from './comparing.js';
import { Diagram } from './diagram.js';
import type { GameError } from './findings.js';
import {
  type Compared,
  type HabitTally,
  leadingHabits,
  type Peers,
  strongestPoint,
} from './habit-ranking.js';
import { HABITS } from './habits.js';
import type { Reviewed } from './latest-findings.js';
import { LEAST } from './statistics.js';

const PAGE = 12;
const pages = remembered('habit-pages', 1);

export function Habits({ games }: { games: (Reviewed & Compared)[] }): VNode {
  const habits = leadingHabits(games);
  const strength = strongestPoint(games);
  const left = uncompared.value.length;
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
      <h2 id="habits-heading">Your habits</h2>
      {habits.length === 0 && (
        <p class="faint">
          {games.length < LEAST.reviewed
            ? `Too few games to tell: habits need ${LEAST.reviewed} reviewed games, and you have ${games.length}.`
            : `No kind of error shows in ${LEAST.times} or more of these games.`}
        </p>
      )}
      {habits.length > 0 && (
        <p class="faint">
          Each is set beside an estimate for players at your rating in the same positions. A win is
          one point.{' '}
          {left > 0 && <span class="comparing">Comparing: {counted(left, 'game')} to go…</span>}
        </p>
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
      {strength?.peers && (
        <p class="strength">
          <strong>Your strong point: {HABITS[strength.habit].name.toLowerCase()}.</strong> You went
          wrong there {counted(strength.peers.own, 'time')}, where players at your rating would
          about {Math.round(strength.peers.expected)} times.
        </p>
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

function HabitCard({ tally, games, isListed, onList }: HabitProps): VNode {
  const { habit, errors, cost, peers } = tally;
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
      {peers && <BesidePeers peers={peers} isAll={peers.games === games} />}
      <div class="actions">
        <Button
          label="See the positions"
          aria-expanded={isListed}
          {...described}
          onClick={onList}
        />
        <Button
          icon={Puzzle}
          label="Practise"
          {...described}
          onClick={() => practiseHabit(habit)}
        />
      </div>
    </li>
  );
}

const VERDICTS = {
  more: 'More than players at your rating',
  alike: 'No clear gap to your peers',
  fewer: 'Less than players at your rating',
};

function BesidePeers({ peers, isAll }: { peers: Peers; isAll: boolean }): VNode {
  const { own, expected, verdict, games } = peers;
  const bars = [
    { name: 'You', value: own, text: `${own}`, basis: '', isWorst: verdict === 'more' },
    { name: 'Your peers', value: expected, text: expected.toFixed(1), basis: '', isWorst: false },
  ];
  return (
    <div class="peers">
      <p>
        <strong class={verdict === 'more' ? 'mistake' : undefined}>{VERDICTS[verdict]}</strong>{' '}
        {!isAll && <span class="faint">in {counted(games, 'game')}</span>}
      </p>
      <Bars bars={bars} max={Math.max(own, expected, 1)} />
    </div>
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
