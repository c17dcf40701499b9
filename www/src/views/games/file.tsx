import { useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Listed, search } from '../../model/reading.js';
import { messageOf } from '../../model/words.js';
import { type OpenFile, openFile } from '../../state/intake.js';
import { studyGame } from '../../state/studying.js';
import { Button, IconButton } from '../parts/buttons.js';
import { GameRow } from './row.js';

const PAGE = 50;

export function FileGames({ name, games, query, pages }: OpenFile): VNode {
  const [found, shown] = [search(games, query.value), pages.value * PAGE];
  const close = () => {
    openFile.value = undefined;
  };
  const count = games.length.toLocaleString('en');
  return (
    <section class="card form" aria-labelledby="file-heading">
      <div class="row spread">
        <h2 id="file-heading">{name}</h2>
        <IconButton icon={X} label="Close the file" onClick={close} />
      </div>
      <input
        type="search"
        aria-label="Search"
        value={query}
        placeholder="Search players, events, dates…"
        onInput={({ currentTarget }) => {
          [query.value, pages.value] = [currentTarget.value, 1];
        }}
      />
      <p class="faint" role="status">
        {found.length === games.length ? count : `${found.length.toLocaleString('en')} of ${count}`}{' '}
        games
      </p>
      <ul class="games scrolling">
        {found.slice(0, shown).map((game) => (
          <ListedGame key={game} game={game} />
        ))}
      </ul>
      {found.length > shown && (
        <Button
          label="Show more"
          onClick={() => {
            pages.value++;
          }}
        />
      )}
    </section>
  );
}

function ListedGame({ game }: { game: Listed }): VNode {
  const problem = useSignal<string | undefined>(undefined);
  const attempt = (work: () => unknown) => () => {
    try {
      work();
    } catch (error) {
      problem.value = `Unreadable: ${messageOf(error)}`;
    }
  };
  // Only the games in sight are parsed, each in a task of its own.
  useEffect(() => {
    const timer = setTimeout(attempt(game.read));
    return () => clearTimeout(timer);
  }, []);
  return (
    <GameRow
      tags={game.tags}
      problem={problem.value}
      onOpen={attempt(() => studyGame(game.read()))}
    />
  );
}
