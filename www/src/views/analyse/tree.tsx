import { useComputed } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Comment, MoveNode } from '#internal';
import { glyphOf, moveNumber } from '#internal';
import type { Analyst } from '../../model/analyst.js';
import { turnOf } from '../../model/fen.js';
import { ERROR_NAGS, withMark } from '../../model/marks.js';
import { type Study, textOf } from '../../model/study.js';
import { MoveBox } from '../parts/move-box.js';
import { Invitation } from './paste-box.js';

interface Props {
  study: Study;
  analyst: Analyst;
}

export function MoveTree(props: Props): VNode {
  const { study } = props;
  const { root } = study;
  // Stepping and typing redraw only the moves that they concern.
  const tree = useMemo(
    () => (
      <div class="tree">
        <RootComment root={root} />
        {root.children[0] && line(props, root.children[0])}
      </div>
    ),
    [study, study.shape.value],
  );
  return (
    <MoveBox current={study.cursor.value}>
      {tree}
      {root.children.length === 0 && <Invitation />}
    </MoveBox>
  );
}

function words(comment: Comment): ComponentChild {
  const text = textOf(comment);
  return text.value && <span class="comment">{text.value} </span>;
}

function RootComment({ root }: { root: MoveNode }): ComponentChild {
  return words(root.comment);
}

function line(props: Props, first: MoveNode): ComponentChild[] {
  let isAfterBreak = true;
  return first.line.map((node) => {
    const { isFirst, isIntroduced, nags } = node;
    const variations = (isFirst && node.parent?.children.slice(1)) || [];
    const move = <Move key={node} {...{ ...props, node, nags, isIntroduced, isAfterBreak }} />;
    isAfterBreak = variations.length > 0;
    return [
      move,
      variations.map((variation) => (
        <div class="variation" key={variation}>
          {line(props, variation)}
        </div>
      )),
    ];
  });
}

/** The tree changes in place, so all that may change is a prop or a signal. */
interface MoveProps extends Props {
  node: MoveNode;
  nags: number[];
  isIntroduced: boolean;
  isAfterBreak: boolean;
}

function Move({
  study,
  analyst,
  node,
  nags: written,
  isIntroduced,
  isAfterBreak,
}: MoveProps): VNode {
  const isCurrent = useComputed(() => study.cursor.value === node);
  const arriving = useComputed(() => {
    const isReviewing = analyst.reviewProgress.value !== undefined;
    return isReviewing ? analyst.judged.value.get(node)?.judgement : undefined;
  }).value;
  const nags = withMark(written, arriving);
  const [error] = Object.entries(ERROR_NAGS).find(([, nag]) => nags.includes(nag)) ?? [''];
  const { fen, comment } = node.parent as MoveNode;
  const hasNumber = isAfterBreak || turnOf(fen) === 'white' || textOf(comment).value !== '';
  const visit = () => {
    study.cursor.value = node;
  };
  return (
    <>
      {isIntroduced && words(node.commentBefore)}
      <button
        type="button"
        class={`move ${error}`}
        tabIndex={-1}
        aria-current={isCurrent}
        onClick={visit}
      >
        {hasNumber && <span class="number">{moveNumber(fen)}</span>}
        {node.move.san}
        {nags.map(glyphOf).join('')}
      </button>
      {!isIntroduced && words(node.commentBefore)}
      {words(node.comment)}
    </>
  );
}
