import { useSignal } from '@preact/signals';
import { messageOf } from 'crosier/game';
import { Import, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { job } from '../app/job.js';
import { type Listed, salvage, search } from '../app/reading.js';
import { counted } from '../app/words.js';
import { Button, IconButton } from '../ui/buttons.js';
import { useKeptScroll } from '../ui/kept-scroll.js';
import { GameRow } from './game-row.js';
import { importListed } from './importing.js';
import { chooseEncoding, closeFile, type OpenFile, openListed } from './open-files.js';
import { restoreOpenFile } from './restoring.js';
import { SearchBox } from './search-box.js';

const PAGE = 50;
const ENCODINGS = {
  'utf-8': 'Unicode',
  'utf-16le': 'Unicode',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic',
  ibm866: 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
};

export function FileGames(file: OpenFile): VNode {
  return (
    <section class="card form" aria-labelledby="file-heading">
      <div class="row spread">
        <h2 id="file-heading">{file.name}</h2>
        <IconButton icon={X} label="Close the file" onClick={closeFile} />
      </div>
      {file.backups.length > 0 && <RestoreOffer {...file} />}
      {file.games.length > 0 && <ListedGames {...file} />}
    </section>
  );
}

function RestoreOffer({ backups, others }: OpenFile): VNode {
  const count = backups.reduce((sum, { gameCount }) => sum + gameCount, 0);
  const bots = backups.reduce((sum, { botCount = 0 }) => sum + botCount, 0);
  return (
    <div class="row spread">
      <p>
        This is a backup of {counted(count, 'game')}
        {bots > 0 && ` and ${counted(bots, 'bot')}`}. Restoring it adds those that you lack, and
        sets its settings.
        {others.length > 0 && ` It also imports the ${counted(others.length, 'other game')} here.`}
      </p>
      <Button
        label="Restore"
        isPrimary
        disabled={job.value !== undefined}
        onClick={restoreOpenFile}
      />
    </div>
  );
}

function ListedGames(file: OpenFile): VNode {
  const { sources, encoding, games, backups, query, pages } = file;
  const found = search(games, query.value);
  const shown = pages.value * PAGE;
  const isBusy = job.value !== undefined;
  const list = useRef<HTMLUListElement>(null);
  useKeptScroll('file-scroll', () => list.current);
  const count = games.length.toLocaleString('en');
  return (
    <>
      {backups.length === 0 && games.length > 1 && (
        <div class="row spread">
          <p>Are these your games? Import them to have them reviewed, and to practise from them.</p>
          <Button
            icon={Import}
            label={
              found.length === games.length
                ? 'Import all'
                : `Import ${counted(found.length, 'game')}`
            }
            isPrimary
            disabled={isBusy || found.length === 0}
            onClick={() => importListed(file, found)}
          />
        </div>
      )}
      <SearchBox
        label="Search"
        placeholder="Search players, events, dates…"
        query={query}
        pages={pages}
      />
      <p class="faint" role="status">
        {found.length === games.length ? count : `${found.length.toLocaleString('en')} of ${count}`}{' '}
        {games.length === 1 ? 'game' : 'games'}
      </p>
      <ul class="games scrolling" ref={list}>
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
      {sources.some((source) => source instanceof File) && <Encoding chosen={encoding} />}
    </>
  );
}

function Encoding({ chosen = '' }: { chosen?: string }): VNode {
  return (
    <label class="field">
      <span>Encoding, if the names look wrong</span>
      <select
        value={chosen}
        onChange={({ currentTarget }) => chooseEncoding(currentTarget.value || undefined)}
      >
        <option value="">Automatic</option>
        {Object.entries(ENCODINGS).map(([label, script]) => (
          <option key={label} value={label}>
            {script} ({label})
          </option>
        ))}
      </select>
    </label>
  );
}

function ListedGame({ game }: { game: Listed }): VNode {
  const problem = useSignal<string | undefined>(undefined);
  const check = () => {
    try {
      game.read();
    } catch (error) {
      problem.value = `Unreadable: ${messageOf(error)}${salvage(error) ? '. The moves before it can be opened.' : ''}`;
    }
  };
  // Only the rows that are shown parse their game, each in a task of its own.
  useEffect(() => {
    const timer = setTimeout(check);
    return () => clearTimeout(timer);
  }, []);
  return <GameRow tags={game.tags} problem={problem.value} onOpen={() => openListed(game)} />;
}
