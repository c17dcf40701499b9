import { computed } from '@preact/signals';
import { describeEnding } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { Archive, Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { job } from '../app/job.js';
import { openingNamer } from '../app/openings.js';
import { search, searchForm } from '../app/reading.js';
import { remembered } from '../app/tab.js';
import { counted } from '../app/words.js';
import type { Entry } from '../storage/entry.js';
import { settings } from '../storage/settings.js';
import { Button, IconButton } from '../ui/buttons.js';
import { AskFirst } from './ask-first.js';
import { catalogue, isUnreadable } from './catalogue.js';
import { deleteSaved } from './deleting.js';
import { EvictionWarning } from './eviction-warning.js';
import { backUp, exportAll } from './exporting.js';
import { GameRow, MOMENT } from './game-row.js';
import { outcomeOf, sideFinder } from './my-games.js';
import { openSaved } from './open-saved.js';
import { SearchBox } from './search-box.js';

const PAGE = 50;
const DAY = new Intl.DateTimeFormat([], { dateStyle: 'medium' });

const query = remembered('games-query', '');
const pages = remembered('games-pages', 1);

/** A search looks in the name of the opening too, which few files give. */
const searchable = computed(() => {
  const nameOf = openingNamer.value;
  const spelt = new Map<string, string>();
  return (catalogue.value ?? []).map((entry) => {
    const name = nameOf(entry.openingHashes) ?? '';
    if (!spelt.has(name)) spelt.set(name, searchForm(name));
    return { entry, words: `${entry.words} ${spelt.get(name)}` };
  });
});

export function SavedGames({ entries }: { entries: Entry[] }): VNode {
  const isSearched = query.value.trim() !== '' && entries.length > 0;
  const found = isSearched
    ? search(searchable.value, query.value).map(({ entry }) => entry)
    : entries;
  const sideOf = sideFinder(settings.myNames.value);
  const canExport = entries.length > 0 && job.value === undefined;
  return (
    <section class="card form" aria-labelledby="saved-heading">
      <div class="row apart">
        <h2 id="saved-heading">Your games</h2>
        <div class="row">
          <Button icon={Download} label="Export all" disabled={!canExport} onClick={exportAll} />
          <Button icon={Archive} label="Back up" disabled={!!job.value} onClick={backUp} />
        </div>
      </div>
      <p class="faint">
        {entries.length === 0 && 'What you play, analyse and import is kept here, on this device. '}
        “Export all” makes a PGN for any program. A backup has your rating, repertoires, cards, bots
        and settings too: open it here to restore everything.
      </p>
      {isUnreadable.value ? (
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
  const { id, tags, plies, openingHashes, playedAt, savedAt } = entry;
  const details = [
    stateOf(entry, side),
    openingNamer.value(openingHashes)?.split(':')[0],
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
