import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

let wasPressedByKey = false;

export function watchPresses(): void {
  const note = ({ detail }: MouseEvent) => {
    wasPressedByKey = detail === 0;
  };
  addEventListener('click', note, { capture: true });
}

/** An element that takes the focus when a button, pressed by key, has gone from the page. */
export function useLostFocus<Target extends HTMLElement>(
  isWanted = true,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (!isWanted || !wasPressedByKey || document.activeElement !== document.body) return;
    target.current?.focus({ preventScroll: true });
    // One that is disabled leaves it for the next.
    wasPressedByKey = document.activeElement === document.body;
  });
  return target;
}
