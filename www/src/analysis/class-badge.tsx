import {
  BADGES,
  classOf,
  glyphOf,
  type MoveClass,
  type MoveNode,
  moveNumber,
  nagOf,
} from 'crosier/game';
import type { JudgedMove } from 'crosier/rules';
import type { VNode } from 'preact';
import { capitalised } from '../app/words.js';

/** The badge that the board shows for a class, at the size of text. */
export function ClassBadge({ name }: { name: MoveClass }): VNode {
  const { text, color } = BADGES[name];
  return (
    <span
      class={`badge is-${name}`}
      style={{ backgroundColor: color }}
      data-text={text}
      aria-hidden="true"
    />
  );
}

/** A move with its class, such as "3… Nf6?? Blunder". */
export function MoveJudgement({
  node,
  judged,
}: {
  node: MoveNode;
  judged: Pick<JudgedMove, 'judgement' | 'merit'>;
}): VNode {
  const name = classOf(judged);
  return (
    <strong class={`judgement ${name}`}>
      <ClassBadge name={name} />
      {moveNumber((node.parent as MoveNode).fen)} {node.move.san}
      {glyphOf(nagOf(judged) ?? 0)} {capitalised(name)}
    </strong>
  );
}
