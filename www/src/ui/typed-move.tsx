import { useSignal } from '@preact/signals';
import { messageOf } from 'crosier/game';
import type { VNode } from 'preact';
import { useLostFocus } from './focus.js';

/** People leave out capitals. The text is tried as typed first, since a leading b may be a pawn's file. */
function spellings(text: string): string[] {
  return [text, text[0].toUpperCase() + text.slice(1)];
}

/** A field for typing moves. `onMove` must throw if the text is not a legal move. */
export function TypedMove({ onMove }: { onMove(text: string): unknown }): VNode {
  const problem = useSignal('');
  const field = useLostFocus<HTMLInputElement>();
  const submit = async (input: HTMLInputElement) => {
    const text = input.value.trim();
    const errors: unknown[] = [];
    if (!text) return;
    input.value = '';
    problem.value = '';
    for (const spelling of spellings(text)) {
      try {
        return await onMove(spelling);
      } catch (error) {
        errors.push(error);
      }
    }
    problem.value = messageOf(errors[0]);
  };
  return (
    <form
      class="typed-move"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget.elements[0] as HTMLInputElement);
      }}
    >
      <input
        type="text"
        ref={field}
        aria-label="Type a move"
        placeholder="Type a move, such as Nf3"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
      />
      <p class="problem" aria-live="assertive">
        {problem}
      </p>
    </form>
  );
}
