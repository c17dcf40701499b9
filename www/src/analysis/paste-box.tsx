// A field for pasting a game or a position, since a phone can paste only into a field.

import { useSignal } from '@preact/signals';
import { ClipboardPaste } from 'lucide-preact';
import { createRef, type VNode } from 'preact';
import { Button } from '../ui/buttons.js';

const field = createRef<HTMLTextAreaElement>();

export function PasteBox({ onOpen }: { onOpen(text: string): void }): VNode {
  const text = useSignal('');
  return (
    <div class="paste-box">
      <textarea
        rows={1}
        ref={field}
        aria-label="Game or position to open"
        placeholder="FEN, PGN or link"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
      <Button label="Open" disabled={!text.value.trim()} onClick={() => onOpen(text.value)} />
    </div>
  );
}

/** A prompt that is shown while there are no moves. Its button focuses the paste box. */
export function Invitation(): VNode {
  return (
    <div class="invitation">
      <p class="faint">Move a piece, or bring a game or a position.</p>
      <Button icon={ClipboardPaste} label="Paste one" onClick={() => field.current?.focus()} />
    </div>
  );
}
