import { useComputed } from '@preact/signals';
import { ArrowUpToLine, Trash2 } from 'lucide-preact';
import type { ComponentChild, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { turnOf } from '../../model/fen.js';
import { ERROR_NAGS, type Study } from '../../model/study.js';
import type { MoveNode } from '../../model/tree.js';
import { glyphOf, moveNumber } from '../../model/words.js';
import { IconButton } from '../parts/buttons.js';
import { MoveBox } from '../parts/move-box.js';

export function MoveTree({ study }: { study: Study }): VNode {
  const { root } = study;
  // Stepping redraws only the two moves that it concerns.
  const tree = useMemo(
    () => [comment(root.comment), root.children[0] && line(study, root.children[0])],
    [study, study.edits.value],
  );
  return (
    <MoveBox current={study.cursor.value}>
      <div class="tree">{tree}</div>
      {root.children.length === 0 && (
        <p class="faint">Move a piece, or paste or drop a FEN or a PGN anywhere on this page.</p>
      )}
    </MoveBox>
  );
}

function comment(text = ''): ComponentChild {
  return text && <span class="comment">{text} </span>;
}

function line(study: Study, first: MoveNode): ComponentChild[] {
  let isAfterBreak = true;
  return first.line.map((node) => {
    const { fen, children } = node.parent as MoveNode;
    const variations = children[0] === node ? children.slice(1) : [];
    const number = isAfterBreak || turnOf(fen) === 'white' ? moveNumber(fen) : '';
    isAfterBreak = variations.length > 0 || node.comment !== '';
    return (
      <>
        {comment(node.move.commentBefore)}
        <Move key={node} study={study} node={node} number={number} nags={node.move.nags} />
        {comment(node.comment)}
        {variations.map((variation) => (
          <div class="variation" key={variation}>
            {line(study, variation)}
          </div>
        ))}
      </>
    );
  });
}

interface MoveProps {
  study: Study;
  node: MoveNode;
  number: string;
  nags?: number[];
}

function Move({ study, node, number, nags = [] }: MoveProps): VNode {
  const isCurrent = useComputed(() => study.cursor.value === node);
  const [error] = Object.entries(ERROR_NAGS).find(([, nag]) => nags.includes(nag)) ?? [''];
  const visit = () => {
    study.cursor.value = node;
  };
  return (
    <button
      type="button"
      class={`move ${error}`}
      tabIndex={-1}
      aria-current={isCurrent}
      onClick={visit}
    >
      {number && <span class="number">{number}</span>}
      {node.move.san}
      {nags.map(glyphOf).join('')}
    </button>
  );
}

export function MoveTools({ study }: { study: Study }): VNode {
  study.edits.value;
  const node = study.cursor.value;
  const remove = () => {
    const isAlone = node.children.length === 0 && !node.comment;
    if (isAlone || confirm(`Delete ${node.move.san} and all that follows it?`)) study.deleteMove();
  };
  return (
    <div class="move-tools">
      <textarea
        rows={1}
        aria-label="Comment"
        placeholder="Add a comment"
        value={node.comment}
        onInput={({ currentTarget }) => study.setComment(currentTarget.value)}
      />
      <IconButton
        icon={ArrowUpToLine}
        label="Promote this variation"
        disabled={!node.variation}
        onClick={() => study.promoteVariation()}
      />
      <IconButton icon={Trash2} label="Delete from here" disabled={!node.parent} onClick={remove} />
    </div>
  );
}
