import { classOf, knownTag, type MoveNode, moveNumber } from 'crosier/game';
import type { Side, Tags } from 'crosier/rules';
import type { VNode } from 'preact';
import { capitalised } from '../app/words.js';
import { ClassBadge } from './class-badge.js';
import { type Moment, moverOf } from './moments.js';

export const nameOf = (tags: Tags, side: Side): string =>
  knownTag(tags[capitalised(side)]) || capitalised(side);

/** A key moment in a list. A good move is not named, since the user will be asked for it. */
export function MomentLabel({ node, judged, tags }: Omit<Moment, 'task'> & { tags: Tags }): VNode {
  const name = classOf(judged);
  const move = judged.explanation ? node.move.san : `A ${judged.chance ? name : 'strong'} move`;
  return (
    <>
      <ClassBadge name={name} />
      <strong>
        {moveNumber((node.parent as MoveNode).fen)} {move}
      </strong>
      <span class="faint">{nameOf(tags, moverOf({ node }))}</span>
    </>
  );
}
