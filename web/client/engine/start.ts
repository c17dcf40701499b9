import { compile, type Fetch } from '../download.js';
import { CrosierError } from '../error.js';
import { checkCount } from '../input.js';
import type { Engine, EngineOptions } from '../types.js';
import { Connection } from './connection.js';
import { engineOn } from './engine.js';
import type { Thread, ThreadEvents } from './messages.js';

/** Set by the build. A server's own figure is that of the compressed file. */
declare const WASM_BYTES: number;

const MAX_THREADS = 32;
const MAX_HASH_MB = 1024;

/** What differs between a browser and Node. */
export interface Platform {
  get: Fetch;
  wasmUrl(): string | URL;
  spawn(events: ThreadEvents): Thread;
  canShareMemory(): boolean;
}

export async function startEngine(platform: Platform, options: EngineOptions): Promise<Engine> {
  const hashMb = checkCount('hashMb', options.hashMb, 1, MAX_HASH_MB);
  const wanted = checkCount('threads', options.threads, 1) ?? 1;
  const threads = platform.canShareMemory() ? Math.min(wanted, MAX_THREADS) : 1;
  const connection = await connect(platform, options);
  try {
    // The answer also shows that the Worker has started.
    await connection.call('setOption', ['Threads', `${threads}`]);
    if (hashMb) await connection.call('setOption', ['Hash', `${hashMb}`]);
  } catch (error) {
    connection.close();
    throw error instanceof CrosierError && error.code === 'crashed' ? cannotStart(error) : error;
  }
  return engineOn(connection, threads);
}

/** The Worker starts while the wasm file is on its way. */
export async function connect(
  platform: Platform,
  { wasmUrl, onProgress }: EngineOptions,
): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    connection = new Connection(platform.spawn);
    const report = (loaded: number) => onProgress?.(loaded, WASM_BYTES);
    connection.boot(await compile(platform.get, wasmUrl ?? platform.wasmUrl(), report));
    return connection;
  } catch (error) {
    connection?.close();
    throw error instanceof CrosierError ? error : cannotStart(error);
  }
}

function cannotStart(cause: unknown): CrosierError {
  const advice =
    "A Content-Security-Policy must allow worker-src blob:, and the wasm file must be this version's";
  return new CrosierError('load-failed', `the engine's Worker did not start. ${advice}`, { cause });
}
