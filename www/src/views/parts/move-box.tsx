import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** A scrolling box of moves, which keeps the current one in sight without moving the page. */
export function MoveBox({
  current,
  children,
}: {
  current: unknown;
  children: ComponentChildren;
}): VNode {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const move = box.current?.querySelector<HTMLElement>('[aria-current="true"]');
    box.current?.scrollTo({ top: move ? move.offsetTop - box.current.clientHeight / 2 : 0 });
  }, [current]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the box is one Tab stop, and the arrow keys step in it
    <section class="moves" aria-label="Moves" tabIndex={0} ref={box}>
      {children}
    </section>
  );
}
