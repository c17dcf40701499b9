import { useComputed } from '@preact/signals';
import { ChartColumn, Puzzle, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { job } from '../app/job.js';
import { go } from '../app/tab.js';
import { counted } from '../app/words.js';
import type { Entry } from '../storage/entry.js';
import { settings } from '../storage/settings.js';
import { Button, IconButton } from '../ui/buttons.js';
import { catalogue, myGames } from './catalogue.js';
import { likelyNames } from './my-games.js';
import { addMyName } from './my-names.js';
import { ReviewProgress } from './review-progress.js';

const { myNames } = settings;

/** Who the user is, and how far their games have been reviewed. */
export function Me({ entries }: { entries: Entry[] }): VNode | null {
  const offers = useComputed(() =>
    job.value ? [] : likelyNames(catalogue.value ?? [], myNames.value),
  ).value;
  const names = myNames.value;
  const hasGames = !!myGames.value?.length;
  if (
    names.length === 0 &&
    !hasGames &&
    !entries.some(({ side, players }) => !side && players.some(Boolean))
  )
    return null;
  return (
    <section class="card form" aria-labelledby="me-heading">
      <h2 id="me-heading">
        {names.length > 0 || hasGames ? 'Your coach' : 'Which player are you?'}
      </h2>
      {names.length === 0 && !hasGames && (
        <p>
          Say it once, and Crosier reviews those games here, finds your habits, and makes puzzles of
          your mistakes.
        </p>
      )}
      <div class="row names">
        {names.length > 0 && <span class="faint">You are</span>}
        {names.map((name) => (
          <span class="chip" key={name}>
            {name}
            <IconButton
              icon={X}
              label={`I am not ${name}`}
              data-once
              onClick={() => {
                myNames.value = names.filter((other) => other !== name);
              }}
            />
          </span>
        ))}
        {offers.map(({ name, count }, rank) => (
          <Button
            key={name}
            label={`I am ${name} (${counted(count, 'game')})`}
            isPrimary={rank === 0 && names.length === 0}
            onClick={() => addMyName(name)}
          />
        ))}
        <OtherName />
      </div>
      {names.length > 0 && !hasGames && <p class="faint">No saved game has that player yet.</p>}
      {hasGames && (
        <>
          <ReviewProgress />
          <div class="row">
            <Button
              icon={ChartColumn}
              label="See your habits"
              isPrimary
              onClick={() => go('insights')}
            />
            <Button icon={Puzzle} label="Practise your mistakes" onClick={() => go('practice')} />
          </div>
        </>
      )}
    </section>
  );
}

function OtherName(): VNode {
  return (
    <form
      class="other-name"
      onSubmit={(event) => {
        event.preventDefault();
        addMyName((event.currentTarget.elements[0] as HTMLInputElement).value);
        event.currentTarget.reset();
      }}
    >
      <input
        type="text"
        aria-label="A name of yours"
        placeholder="Another name"
        spellcheck={false}
        required
      />
      <button type="submit">Add</button>
    </form>
  );
}
