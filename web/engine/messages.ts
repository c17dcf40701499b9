// What passes between the page and the Worker. Most types come from `web/wasm/worker/src/messages.rs`.

import type { Answer, Call, Notice } from '#wasm/worker';

export type { Notice, Players, Search, Update } from '#wasm/worker';

/** Joins a union of objects with one member each into one object with all of those members. */
type Merged<Union> = {
  [Each in Union as keyof Each]: Each[keyof Each];
};

export type Calls = Merged<Call>;
export type Answers = Merged<Answer>;

/** The first message that a Worker gets. */
export interface Boot {
  module: WebAssembly.Module;
  isHelper?: boolean;
}

/** A message to the Worker: command lines, the bytes of one line, null for the end of input, or a typed call. */
export type Request = string | Uint8Array | null | { id: number; call: Partial<Calls> };

/** A Worker, in a browser or in Node. */
export interface Thread {
  post(message: unknown): void;
  /** Sets whether the thread keeps a Node process alive. */
  hold?(isHeld: boolean): void;
  terminate(): void;
}

export interface ThreadEvents {
  onMessage(message: string | Notice): void;
  onFailure(cause: string): void;
}
