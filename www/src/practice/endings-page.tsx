import { moveNumber, titleOf } from 'crosier/game';
import { Circle, CircleCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../app/words.js';
import { CHAPTERS } from '../endings/index.js';
import { myGames } from '../library/index.js';
import { Button } from '../ui/buttons.js';
import { type AnyCard, lessons, spoilt } from './deck.js';
import { pick } from './practising.js';
import { day } from './today.js';
import { GOALS, whenDue } from './wording.js';

export function EndingsPage(): VNode {
  const all = lessons.value;
  const due = day.value?.queue ?? [];
  const next = all.find(({ schedule }) => !schedule);
  const begun = all.filter(({ schedule }) => schedule).length;
  return (
    <>
      <section class="card form">
        <h2>Essential endings</h2>
        <p>
          Play each against the engine at full strength. It comes back as a card, mirrored or with
          the other colour. You have played {begun} of {all.length}.
        </p>
        {(due.length > 0 || next) && (
          <div class="row">
            <Button
              label={due.length > 0 ? `Practise ${counted(due.length, 'ending')}` : 'Next lesson'}
              isPrimary
              onClick={() => pick(due[0] ?? next)}
            />
          </div>
        )}
      </section>
      {spoilt.value.length > 0 && (
        <section class="card form">
          <h2>Won endings that you let go</h2>
          <ul class="lessons">
            {spoilt.value.map((card) => {
              const { gameId, before, played } = card.error;
              const tags = myGames.value?.find(({ id }) => id === gameId)?.tags ?? {};
              const move = `${moveNumber(before.fen)}\u00a0${played.san}`;
              return <Row key={card.id} card={card} name={titleOf(tags)} note={move} />;
            })}
          </ul>
        </section>
      )}
      {Object.entries(CHAPTERS).map(([title, own]) => (
        <section class="card form" key={title}>
          <h2>{title}</h2>
          <ul class="lessons">
            {all
              .filter(({ lesson }) => own.includes(lesson))
              .map((card) => (
                <Row
                  key={card.id}
                  card={card}
                  name={card.lesson.name}
                  note={GOALS[card.lesson.goal].name}
                />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function Row({ card, name, note }: { card: AnyCard; name: string; note: string }): VNode {
  const { schedule } = card;
  const isDue = day.value?.queue.includes(card);
  const state = isDue ? 'due now' : schedule && `back ${whenDue(schedule.due)}`;
  const Icon = schedule && !isDue ? CircleCheck : Circle;
  return (
    <li>
      <button type="button" onClick={() => pick(card)}>
        <Icon size={20} class={schedule ? 'played' : 'faint'} />
        <span>
          <b>{name}</b> <span class="faint">{[note, state].filter(Boolean).join(' · ')}</span>
        </span>
      </button>
    </li>
  );
}
