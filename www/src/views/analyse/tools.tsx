import { ArrowUpToLine, Trash2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Comment } from '../../model/comment.js';
import type { Study } from '../../model/study.js';
import { IconButton } from '../parts/buttons.js';

/** What can be done to the current move. */
export function MoveTools({ study }: { study: Study }): VNode {
  const [node, shape, { deleted }] = [study.cursor.value, study.shape.value, study];
  // The field must not go while its last letter is being deleted.
  const hasIntroduction = useMemo(
    () => !node.isFirst || node.commentBefore.text.peek() !== '',
    [node, shape],
  );
  const remove = () => {
    const isAlone = node.children.length === 0 && !node.comment.text.value;
    if (isAlone || confirm(`Delete ${node.move.san} and all that follows it?`)) study.deleteMove();
  };
  return (
    <div class="move-tools">
      <CommentField study={study} comment={node.comment} label="Comment" hint="Add a comment" />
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
        <CommentField
          study={study}
          comment={node.commentBefore}
          label="Before this move"
          hint="Introduce this variation"
        />
      )}
    </div>
  );
}

interface FieldProps {
  study: Study;
  comment: Comment;
  label: string;
  hint: string;
}

function CommentField({ study, comment, label, hint }: FieldProps): VNode {
  return (
    <textarea
      rows={1}
      aria-label={label}
      placeholder={hint}
      value={comment.text.value}
      onInput={({ currentTarget }) => study.setComment(currentTarget.value, comment)}
    />
  );
}
