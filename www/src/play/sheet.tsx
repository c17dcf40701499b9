import { MoveNode } from 'crosier/game';
import { MoveList } from 'crosier/widgets';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PlayedGame } from '../storage/played-game.js';

interface Props {
  game: PlayedGame;
  ply: number;
  onVisit(ply: number): void;
}

/** The game's moves, in two columns or one row. */
export function Sheet({ game: { startFen, moves }, ply, onVisit }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const list = useRef<MoveList | null>(null);
  const visit = useRef(onVisit);
  visit.current = onVisit;
  const line = useMemo(() => MoveNode.fromGame({ tags: {}, startFen, moves }).line, [moves]);
  useLayoutEffect(() => {
    list.current ??= new MoveList(box.current as HTMLElement, {
      onVisit: (node) => visit.current(node.path.length - 1),
      wordsOf: () => '',
    });
    list.current.fill(line[0]);
  }, [line]);
  useLayoutEffect(() => list.current?.setCurrent(line[ply]));
  // On a phone the moves lie in one row.
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const current = element.querySelector<HTMLElement>('[aria-current]');
    element.scrollLeft = (current?.offsetLeft ?? 0) - element.clientWidth / 2;
  }, [line, ply]);
  return (
    <div class="move-box">
      <div class="moves sheet" ref={box} />
    </div>
  );
}
