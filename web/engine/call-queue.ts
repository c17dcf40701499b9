/** A call's work. Once `stop` aborts, it should end as soon as it can. */
export type Work<Result> = (stop: AbortSignal) => Promise<Result>;

/** The reason with which a later call stops an endless one. */
export const DISPLACED = Symbol();

interface CallOptions {
  signal?: AbortSignal;
  /** Lets the caller stop the work, without rejecting it. */
  stopper?: AbortController;
  /** Whether the work would never end by itself, so that the next call has to stop it. */
  isEndless?: boolean;
}

/** Runs calls one after another. One that is aborted while it waits never reaches the Worker. */
export class CallQueue {
  #last: Promise<unknown> = Promise.resolve();
  #endless?: AbortController;

  async run<Result>(work: Work<Result>, options: CallOptions = {}): Promise<Result> {
    const { signal, stopper = new AbortController(), isEndless } = options;
    signal?.throwIfAborted();
    this.#endless?.abort(DISPLACED);
    this.#endless = isEndless ? stopper : undefined;

    const done = this.#last.then(() => {
      signal?.throwIfAborted();
      return work(stopper.signal);
    });
    this.#last = Promise.allSettled([done]);
    return new Promise((resolve, reject) => {
      const abort = () => {
        stopper.abort();
        reject(signal?.reason);
      };
      signal?.addEventListener('abort', abort);
      done.finally(() => signal?.removeEventListener('abort', abort)).then(resolve, reject);
    });
  }
}
