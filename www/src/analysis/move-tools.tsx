import { MoveTools } from 'crosier/analysis';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Study } from './study.js';

/** The tools for the current move: comments, glyphs, its question, promoting and deleting. */
export function Tools({ study }: { study: Study }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const tools = useRef<MoveTools | null>(null);
  const node = study.cursor.value;
  const { deleted } = study;
  study.keystrokes.value;
  useLayoutEffect(() => {
    tools.current ??= new MoveTools(box.current as HTMLElement, {
      setComment: (comment, text) => study.setComment(comment, text),
      toggleNag: (nag) => study.toggleNag(nag),
      toggleQuestion: () => study.toggleQuestion(),
      promoteVariation: () => study.promoteVariation(),
      deleteMove: () => askToDelete(study),
      undoDeletion: () => study.undoDeletion(),
    });
    tools.current.show(node, deleted);
  });
  return <div class="move-tools" ref={box} />;
}

function askToDelete(study: Study): void {
  const { children, comment, move } = study.cursor.value;
  const isAlone = children.length === 0 && !comment.text;
  if (isAlone || confirm(`Delete ${move.san} and all that follows it?`)) study.deleteMove();
}
