// What passes between the page and the Worker. `web/wasm/worker/src/port.rs` is the other side.

import type { CheckedPosition, Refusal } from '../common/input.js';
import type { Move, Status } from '../rules/types.js';
import type { Analysis, Explanation, Limits, Line, Play, Prediction } from './types.js';

/** With `lines`, each iteration is reported as an update. */
export type Search = Limits & Play & { position: CheckedPosition; lines?: number };

export interface Calls {
  search: { value: Search; result: { depth: number; line: Line } };
  predict: { value: { position: CheckedPosition; elo: number }; result: Prediction[] };
  replay: { value: CheckedPosition; result: { moves: Move[]; status: Status; forced: boolean[] } };
  explain: {
    value: { position: CheckedPosition; played: string; best: Line; answer: Line };
    result: Explanation;
  };
  setOption: { value: [name: string, value: string]; result: undefined };
}

/** The first message that a Worker gets. */
export interface Boot {
  module: WebAssembly.Module;
  isHelper?: boolean;
}

/** Lines, one line's bytes, the end of input, or a call. */
export type Request =
  | string
  | Uint8Array
  | null
  | { kind: keyof Calls | 'stop' | 'pause' | 'ping'; id: number; value?: unknown };

export type Notice =
  | { kind: 'result'; id: number; value: unknown }
  | { kind: 'refusal'; id: number; value: Refusal }
  | { kind: 'update'; id: number; value: Analysis }
  /** An error for the console, where a bot's host would take it for a move. */
  | { kind: 'aside'; value: string }
  /** Comes before `ended`, if a line held no command. */
  | { kind: 'failed' }
  /** Follows every request, and the last search; with the number of requests so far. */
  | { kind: 'busy' | 'idle' | 'ended'; value: number };

/** A Worker, in a browser or in Node. */
export interface Thread {
  post(message: unknown): void;
  /** Whether it keeps a Node process alive. */
  hold?(isHeld: boolean): void;
  terminate(): void;
}

export interface ThreadEvents {
  onMessage(message: string | Notice): void;
  onFailure(cause: string): void;
}
