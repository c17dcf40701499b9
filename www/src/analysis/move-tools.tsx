import type { Comment } from 'crosier/game';
import { ArrowUpToLine, Trash2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { IconButton } from '../ui/buttons.js';
import type { Study } from './study.js';

/** The tools for the current move: comment, promote and delete. */
export function MoveTools({ study }: { study: Study }): VNode {
  const node = study.cursor.value;
  const shape = study.shape.value;
  const { deleted } = study;
  study.keystrokes.value;
  // This is memoized, so that the field does not vanish when its last letter is deleted.
  const hasIntroduction = useMemo(
    () => !node.isFirst || node.commentBefore.text !== '',
    [node, shape],
  );
  const editing = (comment: Comment) => ({
    rows: 1,
    value: comment.text,
    onInput: ({ target }: Event) =>
      study.setComment(comment, (target as HTMLTextAreaElement).value),
  });
  const remove = () => {
    const isAlone = node.children.length === 0 && !node.comment.text;
    if (isAlone || confirm(`Delete ${node.move.san} and all that follows it?`)) study.deleteMove();
  };
  return (
    <div class="move-tools">
      <textarea aria-label="Comment" placeholder="Add a comment" {...editing(node.comment)} />
      <IconButton
        icon={ArrowUpToLine}
        label="Promote this variation"
        disabled={!node.variation}
        data-once
        onClick={() => study.promoteVariation()}
      />
      <IconButton
        icon={Trash2}
        label="Delete from here"
        disabled={!node.parent}
        data-once
        onClick={remove}
      />
      <IconButton
        icon={Undo2}
        label={`Undo deleting ${deleted?.move.san ?? 'a move'}`}
        disabled={!deleted}
        onClick={() => study.undoDeletion()}
      />
      {hasIntroduction && (
        <label class="field">
          <span>Before this move</span>
          <textarea {...editing(node.commentBefore)} />
        </label>
      )}
    </div>
  );
}
