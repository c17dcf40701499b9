import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import '../ui/pages.css';
import './library.css';
import { job } from '../app/job.js';
import { Button } from '../ui/buttons.js';
import { useKeptScroll } from '../ui/kept-scroll.js';
import { Bin } from './bin.js';
import { catalogue } from './catalogue.js';
import { Fetcher } from './fetcher.js';
import { FileGames } from './file-games.js';
import { Me } from './me.js';
import { open } from './open.js';
import { isReading, openFile, readingProgress } from './open-files.js';
import { SavedGames } from './saved-games.js';

export function GamesView(): VNode {
  const file = openFile.value;
  const entries = catalogue.value;
  useKeptScroll('games-scroll', () => document.scrollingElement, !!entries && !isReading.value);
  return (
    <div class="page">
      <JobProgress />
      {file && <FileGames key={file.sources} {...file} />}
      {entries && <Me entries={entries} />}
      <div class="pair">
        <Opener />
        <Fetcher />
      </div>
      {entries && <SavedGames entries={entries} />}
      <Bin />
    </div>
  );
}

function JobProgress(): VNode | null {
  if (!job.value) return null;
  const { label, done, total, stopper } = job.value;
  // The percentage is whole, so that the page is not painted again for every few games.
  const percent = Math.floor((100 * done.value) / total) || 0;
  return (
    <section class="card job" aria-label="Progress">
      <strong role="status">{label}</strong>
      <progress aria-label={label} value={percent} max={100} />
      <span class="faint">{percent}%</span>
      <Button label="Stop" onClick={() => stopper.abort()} />
    </section>
  );
}

function Opener(): VNode {
  const text = useSignal('');
  const choose = (input: HTMLInputElement) => {
    if (input.files?.length) open([...input.files]);
    // Clearing the input lets the same file be chosen again.
    input.value = '';
  };
  return (
    <section class="card form" aria-labelledby="open-heading">
      <h2 id="open-heading">Open games or a position</h2>
      <textarea
        rows={3}
        aria-label="FEN or PGN"
        placeholder="Paste a FEN, a PGN or a Lichess game's link here, or drop a file anywhere"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
      <div class="row">
        <Button
          label="Open"
          isPrimary
          disabled={!text.value.trim()}
          onClick={() => open(text.value)}
        />
        <label class="file">
          Choose a file
          <input type="file" multiple onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
        {isReading.value && <progress aria-label="Reading" value={readingProgress.value} />}
      </div>
    </section>
  );
}
