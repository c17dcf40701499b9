/**
 * Starts `produce` at once, and hands its items to a `for await`. Leaving the loop aborts the
 * stopper; after `signal` has aborted, the items not yet taken are dropped.
 */
export function updates<Item>(
  produce: (emit: (item: Item) => void, stopper: AbortController) => Promise<unknown>,
  signal?: AbortSignal,
): AsyncIterableIterator<Item> {
  const stopper = new AbortController();
  const items: Item[] = [];
  const waiting: (() => void)[] = [];
  let isLeft = false;
  let isOver = false;
  const wake = () => {
    for (const resume of waiting.splice(0)) resume();
  };
  const produced = produce((item) => {
    items.push(item);
    wake();
  }, stopper);
  Promise.allSettled([produced]).then(() => {
    isOver = true;
    wake();
  });

  return {
    async next() {
      while (!isLeft && !isOver && items.length === 0) {
        await new Promise<void>((resume) => waiting.push(resume));
      }
      if (isLeft) return { done: true, value: undefined };
      signal?.throwIfAborted();
      const value = items.shift();
      if (value !== undefined) return { done: false, value };
      await produced;
      return { done: true, value: undefined };
    },
    async return() {
      isLeft = true;
      stopper.abort();
      wake();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
