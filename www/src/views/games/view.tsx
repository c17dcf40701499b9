import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isReading, open, openFile } from '../../state/intake.js';
import { Button } from '../parts/buttons.js';
import { FileGames } from './file.js';
import { SavedGames } from './saved.js';

export function GamesView(): VNode {
  const file = openFile.value;
  return (
    <div class="page">
      {file && <FileGames key={file} {...file} />}
      <Opener />
      <SavedGames />
    </div>
  );
}

function Opener(): VNode {
  const text = useSignal('');
  const choose = (input: HTMLInputElement) => {
    if (input.files?.[0]) open(input.files[0]);
    // The same file may be chosen again.
    input.value = '';
  };
  return (
    <section class="card form" aria-labelledby="open-heading" aria-busy={isReading}>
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
          <input type="file" onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
        {isReading.value && <progress aria-label="Reading" />}
      </div>
    </section>
  );
}
