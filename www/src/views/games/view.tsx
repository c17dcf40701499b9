import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { open } from '../../state/intake.js';
import { savedGames, watchSaved } from '../../state/library.js';
import { isReading, openFile } from '../../state/opening.js';
import { Button } from '../parts/buttons.js';
import { FileGames } from './file.js';
import { useKeptScroll } from './place.js';
import { SavedGames } from './saved.js';

export function GamesView(): VNode {
  const [file, games] = [openFile.value, savedGames.value];
  useLayoutEffect(watchSaved, []);
  useKeptScroll('games-scroll', () => document.scrollingElement, !!games && !isReading.value);
  return (
    <div class="page">
      {file && <FileGames key={file.sources} {...file} />}
      <Opener />
      {games && <SavedGames games={games} />}
    </div>
  );
}

function Opener(): VNode {
  const text = useSignal('');
  const choose = (input: HTMLInputElement) => {
    if (input.files?.length) open([...input.files]);
    // The same file may be chosen again.
    input.value = '';
  };
  return (
    <section class="card form" aria-labelledby="open-heading">
      <h2 id="open-heading">Open a game or a position</h2>
      <textarea
        rows={3}
        aria-label="FEN or PGN"
        placeholder="Paste a FEN or a PGN here, or drop a file anywhere"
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
        {isReading.value && <progress aria-label="Reading" />}
      </div>
    </section>
  );
}
