import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

let wasPressedByKey = false;

export function watchPresses(): void {
  const note = ({ detail }: MouseEvent) => {
    wasPressedByKey = detail === 0;
  };
  addEventListener('click', note, { capture: true });
}

/** Returns a ref to an element that takes the focus when a button, pressed by key, has left the page. */
export function useLostFocus<Target extends HTMLElement>(
  isWanted = true,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (!isWanted || !wasPressedByKey || document.activeElement !== document.body) return;
    target.current?.focus({ preventScroll: true });
    // A disabled element takes no focus, so the next one gets its chance.
    wasPressedByKey = document.activeElement === document.body;
  });
  return target;
}
