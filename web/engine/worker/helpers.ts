// The helper threads of a parallel search. `web/wasm/worker/src/threads.rs` is the Rust side.

import { Helper } from '#wasm/worker';

/** `table.wat`, assembled by the build. */
declare const TABLE_MODULE: number[];

const PAGE_BYTES = 65_536;
const DISMISSED = 0;
const NODES = 1;

interface Assignment {
  order: unknown;
  memory: WebAssembly.Memory;
  /** The stop flag and the node count. They are in shared memory, because a helper never pauses for messages. */
  signals: Int32Array;
}

type Mailbox = { postMessage(message: unknown): void };
export type SpawnHelper = () => Mailbox;

/** The main search thread's handle on its helpers. Rust calls its methods. */
export class Helpers {
  readonly #spawn: () => Mailbox;
  readonly #workers: Mailbox[] = [];
  #memory?: WebAssembly.Memory;
  #signals: Int32Array = new Int32Array(2);

  constructor(module: WebAssembly.Module, spawn: SpawnHelper) {
    this.#spawn = () => {
      const worker = spawn();
      worker.postMessage({ module, isHelper: true });
      return worker;
    };
  }

  /** Reuses the last table if it can, since shared memory is freed only when every Worker has collected it. */
  shareTable(bytes: number): WebAssembly.Exports {
    const pages = bytes / PAGE_BYTES;
    if (this.#memory && this.#memory.buffer.byteLength >= bytes) {
      new Uint8Array(this.#memory.buffer, 0, bytes).fill(0);
    } else this.#memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
    return access(this.#memory);
  }

  start(count: number, order: unknown): void {
    this.#signals = new Int32Array(new SharedArrayBuffer(8));
    while (this.#workers.length < count) this.#workers.push(this.#spawn());
    for (const worker of this.#workers.slice(0, count)) {
      worker.postMessage({ order, memory: this.#memory, signals: this.#signals });
    }
  }

  takeNodes(): number {
    return Atomics.exchange(this.#signals, NODES, 0);
  }

  dismiss(): void {
    Atomics.store(this.#signals, DISMISSED, 1);
  }
}

/** Returns the handler for the messages of a helper thread. */
export function helper(): (event: MessageEvent<Assignment>) => void {
  const thread = new Helper();
  return ({ data: { order, memory, signals } }) => {
    thread.help(order, access(memory), (nodes: number) => {
      Atomics.add(signals, NODES, nodes);
      return Atomics.load(signals, DISMISSED) === 0;
    });
  };
}

function access(memory: WebAssembly.Memory): WebAssembly.Exports {
  const module = new WebAssembly.Module(new Uint8Array(TABLE_MODULE));
  return new WebAssembly.Instance(module, { table: { memory } }).exports;
}
