import { Lightbulb, TriangleAlert, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../ui/buttons.js';
import { wordHint } from './hints.js';
import type { Play } from './play.js';

/** What the coach says now: of a blunder, in a hint, or of a threat. */
export function CoachNote({ play }: { play: Play }): VNode {
  return (
    <div class="coaching" aria-live="polite">
      {noteOf(play)}
    </div>
  );
}

/** The game waits for an answer, so on a small screen its buttons must come into sight. */
function reveal(note: HTMLElement | null): void {
  if (note) requestAnimationFrame(() => note.scrollIntoView({ block: 'nearest' }));
}

function noteOf(play: Play): VNode | undefined {
  const { blunder, hint, threat } = play;
  if (blunder.value)
    return (
      <div class="note stop" key="stop" ref={reveal}>
        <TriangleAlert size={20} />
        <p>{blunder.value.explanation?.text}</p>
        <div class="actions">
          <Button icon={Undo2} label="Try another move" isPrimary onClick={() => play.takeBack()} />
          <Button label="Play on" onClick={() => play.keepMove()} />
        </div>
      </div>
    );
  if (hint.value)
    return (
      <div class="note hint">
        <Lightbulb size={20} />
        <p>
          {wordHint(hint.value)}
          {hint.value.step !== 'move' && <span class="faint"> Press Hint again for more.</span>}
        </p>
      </div>
    );
  if (threat.value)
    return (
      <div class="note threat">
        <TriangleAlert size={20} />
        <p>{threat.value.text}</p>
      </div>
    );
}
