import { CrosierError, createEngine, type Engine } from '../engine/index.js';

interface Shared {
  engine?: Promise<Engine>;
  users: Set<SharedEngine>;
}

/** The shared engines, by the address of their wasm file. */
const engines = new Map<string | undefined, Shared>();

/** An element's engine: the page's own, or a shared one that starts on first use and ends with its last user. */
export class SharedEngine {
  own?: Engine | Promise<Engine>;
  readonly #wasmUrl: () => string | undefined;

  constructor(wasmUrl: () => string | undefined) {
    this.#wasmUrl = wasmUrl;
  }

  bestMove: Engine['bestMove'] = (request) => this.use((engine) => engine.bestMove(request));
  predict: Engine['predict'] = (request) => this.use((engine) => engine.predict(request));

  /** Starts to load the engine. If that fails, the next call reports it. */
  warmUp(): void {
    this.use(async () => {}).catch(() => {});
  }

  release(): void {
    for (const [url, { engine, users }] of engines) {
      if (!users.delete(this) || users.size > 0) continue;
      engines.delete(url);
      engine?.then((idle) => idle.terminate()).catch(() => {});
    }
  }

  /** Runs a task on the engine, once that has loaded. */
  async use<Result>(task: (engine: Engine) => Promise<Result>): Promise<Result> {
    if (this.own) return task(await this.own);
    const wasmUrl = this.#wasmUrl();
    const shared: Shared = engines.get(wasmUrl) ?? { users: new Set() };
    engines.set(wasmUrl, shared);
    shared.users.add(this);
    shared.engine ??= createEngine({ wasmUrl });
    const { engine } = shared;
    try {
      return await task(await engine);
    } catch (error) {
      const isGone =
        error instanceof CrosierError && ['crashed', 'load-failed'].includes(error.code);
      if (isGone && shared.engine === engine) shared.engine = undefined;
      throw error;
    }
  }
}
