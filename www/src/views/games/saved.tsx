import { computed, useSignal } from '@preact/signals';
import { Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { describeEnding } from '#internal';
import type { Entry } from '../../model/entry.js';
import type { Side } from '../../model/fen.js';
import { outcomeOf, sideFinder } from '../../model/mine.js';
import { plain, search } from '../../model/reading.js';
import { counted } from '../../model/words.js';
import { report } from '../../services/notices.js';
import { routeNamer } from '../../services/openings.js';
import { settings } from '../../services/settings.js';
import { remembered } from '../../services/tab.js';
import { exportAll } from '../../state/backups.js';
import { catalogue } from '../../state/catalogue.js';
import { job } from '../../state/job.js';
import { deleteMany, deleteSaved, openSaved } from '../../state/library.js';
import { Button, IconButton } from '../parts/buttons.js';
import { GameRow } from './row.js';
import { SearchBox } from './search-box.js';

const PAGE = 50;
const DAY = new Intl.DateTimeFormat([], { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat([], { dateStyle: 'medium', timeStyle: 'short' });

const query = remembered('games-query', '');
const pages = remembered('games-pages', 1);

/** A search looks in the name of the opening too, which few files give. */
const searchable = computed(() => {
  const [nameOf, spelt] = [routeNamer.value, new Map<string, string>()];
  return (catalogue.value ?? []).map((entry) => {
    const name = nameOf(entry.route) ?? '';
    if (!spelt.has(name)) spelt.set(name, plain(name));
    return { entry, words: `${entry.words} ${spelt.get(name)}` };
  });
});

export function SavedGames({ entries }: { entries: Entry[] }): VNode {
  const isSearched = query.value.trim() !== '' && entries.length > 0;
  const found = isSearched
    ? search(searchable.value, query.value).map(({ entry }) => entry)
    : entries;
  const sideOf = sideFinder(settings.myNames.value);
  return (
    <section class="card form" aria-labelledby="saved-heading">
      <div class="row spread">
        <h2 id="saved-heading">Your games</h2>
        <Button
          icon={Download}
          label="Export all"
          disabled={entries.length === 0 || job.value !== undefined}
          onClick={() => exportAll().catch(report('The games cannot be exported'))}
        />
      </div>
      <p class="faint">
        {entries.length === 0 && 'What you play, analyse and import is kept here, on this device. '}
        “Export all” makes a PGN file that is also a backup: open it here to restore everything.
      </p>
      {entries.length > 0 && (
        <>
          <SearchBox
            label="Find a saved game"
            placeholder="Find players, openings, events, dates…"
            query={query}
            pages={pages}
          />
          <div class="row found">
            <p class="faint" role="status">
              {isSearched && `${found.length.toLocaleString('en')} of `}
              {entries.length.toLocaleString('en')} saved
            </p>
            {found.length > 1 && <DeleteFound key={query.value} found={found} />}
          </div>
        </>
      )}
      <ul class="games">
        {found.slice(0, pages.value * PAGE).map((entry) => (
          <SavedGame key={entry.id} entry={entry} side={sideOf(entry)} />
        ))}
      </ul>
      {found.length > pages.value * PAGE && (
        <Button label="Show older ones" onClick={() => pages.value++} />
      )}
    </section>
  );
}

function DeleteFound({ found }: { found: Entry[] }): VNode {
  const isAsking = useSignal(false);
  const ask = (wanted: boolean) => () => {
    isAsking.value = wanted;
  };
  if (!isAsking.value)
    return (
      <Button
        key="ask"
        label="Remove these…"
        disabled={job.value !== undefined}
        onClick={ask(true)}
      />
    );
  return (
    <div class="row">
      <span>This cannot be undone.</span>
      <Button
        label={`Remove ${counted(found.length, 'game')}`}
        onClick={() => {
          isAsking.value = false;
          deleteMany(found);
        }}
      />
      <Button label="Keep them" isPrimary onClick={ask(false)} />
    </div>
  );
}

function stateOf({ kind, ending, accuracy }: Entry, side?: Side): string | undefined {
  if (kind === 'played') return ending ? describeEnding(ending) : 'In progress';
  const own = side && accuracy?.[side];
  if (typeof own === 'number') return `${Math.round(own)}% accuracy`;
  return accuracy ? 'Review' : side ? 'Not reviewed' : 'Analysis';
}

function SavedGame({ entry, side }: { entry: Entry; side?: Side }): VNode {
  const { id, tags, plies, route, playedAt, savedAt } = entry;
  const details = [
    stateOf(entry, side),
    routeNamer.value(route)?.split(':')[0],
    counted(Math.ceil(plies / 2), 'move'),
    playedAt === undefined || entry.side ? MOMENT.format(savedAt) : DAY.format(playedAt),
  ];
  const rowId = `saved-${id}`;
  return (
    <GameRow
      id={rowId}
      tags={tags}
      details={details}
      outcome={side && outcomeOf({ tags, side })}
      onOpen={() => openSaved(id)}
    >
      <IconButton
        icon={Trash2}
        label="Delete"
        aria-describedby={rowId}
        data-once
        onClick={() => deleteSaved(entry)}
      />
    </GameRow>
  );
}
