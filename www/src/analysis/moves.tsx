import { effect } from '@preact/signals';
import { type MoveNode, nagOf, PRAISE_NAGS } from 'crosier/game';
import { MoveList } from 'crosier/widgets';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Analyst } from './analyst.js';
import { Invitation } from './paste-box.js';
import type { Study } from './study.js';

interface Props {
  study: Study;
  analyst: Analyst;
}

export function Moves({ study, analyst }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepDrawn(box.current as HTMLElement, study, analyst), [study]);
  return (
    <div class="move-box">
      <div class="moves tree" ref={box} />
      {study.mainLine.value.length === 1 && <Invitation />}
    </div>
  );
}

/** Keeps the move list up to date, redrawing only what changes. Returns a function that stops it. */
function keepDrawn(element: HTMLElement, study: Study, analyst: Analyst): () => void {
  /** The marks of a review that is still running, which are not in the game yet. */
  let pending = new Map<MoveNode, number | undefined>();
  const list = new MoveList(element, {
    onVisit(node) {
      study.cursor.value = node;
    },
    wordsOf: ({ text }) => text,
    folds: (first) => study.isEngineLine(first),
    nagOf(node) {
      const merit = study.judged.peek().get(node)?.merit;
      return pending.get(node) ?? (merit && PRAISE_NAGS[merit]);
    },
  });
  const stops = [
    study.shape.subscribe(() => list.fill(study.root)),
    study.cursor.subscribe((node) => list.setCurrent(node)),
    study.keystrokes.subscribe(() => list.redraw(study.cursor.peek())),
    effect(() => {
      const judged = analyst.reviewProgress.value === undefined ? [] : [...analyst.judged.value];
      const before = pending;
      pending = new Map(judged.map(([node, move]) => [node, nagOf(move)]));
      for (const node of [...before.keys(), ...pending.keys()]) {
        if (before.get(node) !== pending.get(node)) list.redraw(node);
      }
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
