import { computed } from '@preact/signals';
import { Archive, Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { describeEnding } from '#internal';
import type { Entry } from '../../model/entry.js';
import type { Side } from '../../model/fen.js';
import { outcomeOf, sideFinder } from '../../model/mine.js';
import { plain, search } from '../../model/reading.js';
import { counted } from '../../model/words.js';
import { routeNamer } from '../../services/openings.js';
import { settings } from '../../services/settings.js';
import { remembered } from '../../services/tab.js';
import { catalogue, isInDoubt } from '../../state/catalogue.js';
import { deleteSaved } from '../../state/deleting.js';
import { backUp, exportAll } from '../../state/exporting.js';
import { job } from '../../state/job.js';
import { openSaved } from '../../state/library.js';
import { Button, IconButton } from '../parts/buttons.js';
import { AskFirst } from './ask-first.js';
import { GameRow, MOMENT } from './row.js';
import { EvictionWarning } from './safekeeping.js';
import { SearchBox } from './search-box.js';

const PAGE = 50;
const DAY = new Intl.DateTimeFormat([], { dateStyle: 'medium' });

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
  const isIdle = entries.length > 0 && job.value === undefined;
  return (
    <section class="card form" aria-labelledby="saved-heading">
      <div class="row apart">
        <h2 id="saved-heading">Your games</h2>
        <div class="row">
          <Button icon={Download} label="Export all" disabled={!isIdle} onClick={exportAll} />
          <Button icon={Archive} label="Back up" disabled={!isIdle} onClick={backUp} />
        </div>
      </div>
      <p class="faint">
        {entries.length === 0 && 'What you play, analyse and import is kept here, on this device. '}
        “Export all” makes a PGN for any program. A backup has your puzzles and settings too: open
        it here to restore everything.
      </p>
      {isInDoubt.value ? (
        <p class="caution">This browser's storage cannot be read, so games may be missing here.</p>
      ) : (
        entries.length > 0 && <EvictionWarning />
      )}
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
            {found.length > 1 && (
              <AskFirst
                key={query.value}
                label="Remove these…"
                warning="They go to the bin."
                consent={`Remove ${counted(found.length, 'game')}`}
                onConsent={() => deleteSaved(found)}
              />
            )}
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
        onClick={() => deleteSaved([entry])}
      />
    </GameRow>
  );
}
