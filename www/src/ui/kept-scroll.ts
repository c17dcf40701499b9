import { useLayoutEffect } from 'preact/hooks';
import { recall, remember } from '../app/tab.js';

/** Restores the scroll position of a list, or of the page, after Back and after a reload. */
export function useKeptScroll(name: string, list: () => Element | null, isFilled = true): void {
  useLayoutEffect(() => {
    const element = list();
    if (!element || !isFilled) return;
    element.scrollTop = recall<number>(name) ?? 0;
    const scroller = element === document.scrollingElement ? document : element;
    const note = () => remember(name, element.scrollTop);
    scroller.addEventListener('scroll', note);
    return () => scroller.removeEventListener('scroll', note);
  }, [isFilled]);
}
