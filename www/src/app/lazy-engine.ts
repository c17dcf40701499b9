import { signal } from '@preact/signals';
import type { CrosierError, Engine, EngineOptions } from 'crosier';

const MAX_RESTARTS = 2;

/** Replaces the package's message, which is advice for developers, with one for players. */
export class DownloadError extends Error {
  constructor(cause: unknown, remedy = 'try again') {
    super(`the engine could not be downloaded. Check your connection, and ${remedy}.`, { cause });
  }
}

interface Hooks {
  options?(): EngineOptions;
  onLoad?(): void;
}

/** An engine that is loaded when first needed, and replaced if it dies. */
export class LazyEngine {
  /** The progress of the download, from 0 to 1, while the engine loads. */
  readonly progress = signal<number>();
  readonly threads = signal(1);
  readonly #hooks: Hooks;
  #engine?: Promise<Engine>;

  constructor(hooks: Hooks = {}) {
    this.#hooks = hooks;
  }

  /** Runs a task, and runs it again on a new engine if the Worker dies under it. */
  async use<Result>(task: (engine: Engine) => Promise<Result>): Promise<Result> {
    for (let restarts = 0; ; restarts++) {
      this.#engine ??= this.#load();
      const engine = this.#engine;
      try {
        return await task(await engine);
      } catch (error) {
        const code = (error as Partial<CrosierError> | undefined)?.code;
        const isGone = code === 'crashed' || code === 'load-failed';
        if (isGone && this.#engine === engine) this.#engine = undefined;
        if (code === 'load-failed') throw new DownloadError(error);
        if (code !== 'crashed' || restarts === MAX_RESTARTS) throw error;
      }
    }
  }

  async #load(): Promise<Engine> {
    this.progress.value = 0;
    const onProgress = (loaded: number, total = Infinity) => {
      this.progress.value = loaded / total;
    };
    try {
      // The board does not need the engine's script, and so does not wait for it.
      const { createEngine } = await import('crosier').catch((cause) => {
        throw new DownloadError(cause, 'reload');
      });
      const engine = await createEngine({ ...this.#hooks.options?.(), onProgress });
      this.threads.value = engine.threads;
      this.#hooks.onLoad?.();
      return engine;
    } finally {
      this.progress.value = undefined;
    }
  }
}
