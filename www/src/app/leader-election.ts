import { isVisible } from './tab.js';

/**
 * Runs endless work in one tab at a time, until its signal aborts. A tab that becomes visible takes
 * over, since a phone freezes the others. Returns a function that stops it.
 */
export function leadInOneTab(
  name: string,
  work: (signal: AbortSignal) => Promise<void>,
): () => void {
  let stopper: AbortController | undefined;
  let isLeading = false;
  const ask = (steal: boolean) => {
    stopper?.abort();
    stopper = new AbortController();
    isLeading = false;
    const { signal } = stopper;
    const lead = async () => {
      if (signal.aborted) return;
      isLeading = true;
      await work(signal);
    };
    // Plain HTTP has no locks, and blocked storage refuses them. There, tabs may do the same work twice.
    const leading = navigator.locks?.request(name, steal ? { steal } : { signal }, lead) ?? lead();
    leading.catch(({ name: cause }) => {
      if (cause === 'SecurityError') lead();
      else if (cause === 'AbortError' && !signal.aborted) ask(false);
    });
  };
  const stopLooking = isVisible.subscribe((isSeen) => {
    if (!stopper || (isSeen && !isLeading)) ask(isSeen);
  });
  return () => {
    stopLooking();
    stopper?.abort();
  };
}
