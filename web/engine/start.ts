import { compile, type Fetch } from '../common/download.js';
import { CrosierError } from '../common/error.js';
import { checkCount, checkOptions } from '../common/input.js';
import { Connection } from './connection.js';
import { engineOn } from './engine.js';
import type { Thread, ThreadEvents } from './messages.js';
import type { Engine, EngineOptions } from './types.js';

/** The wasm file's size, set by the build. A server's `Content-Length` is that of the compressed file. */
declare const WASM_BYTES: number;

const MAX_THREADS = 32;
const MAX_HASH_MB = 1024;
const OPTIONS = ['threads', 'hashMb', 'wasmUrl', 'workerUrl', 'onProgress'];

/** What differs between a browser and Node. */
export interface Platform {
  get: Fetch;
  wasmUrl(): string | URL;
  spawn(events: ThreadEvents, workerUrl?: string | URL): Thread;
  canShareMemory(): boolean;
}

export async function startEngine(platform: Platform, options: EngineOptions): Promise<Engine> {
  checkOptions('createEngine', options, OPTIONS);
  const hashMb = checkCount('hashMb', options.hashMb, 1, MAX_HASH_MB);
  const wanted = checkCount('threads', options.threads, 1) ?? 1;
  const threads = platform.canShareMemory() ? Math.min(wanted, MAX_THREADS) : 1;
  const connection = await connect(platform, options);
  try {
    // The answer also shows that the Worker has started.
    await connection.call('setOption', { name: 'Threads', value: `${threads}` });
    if (hashMb) await connection.call('setOption', { name: 'Hash', value: `${hashMb}` });
  } catch (error) {
    connection.close();
    const isDead = error instanceof CrosierError && error.code === 'crashed';
    throw isDead ? cannotStart(error, options.workerUrl) : error;
  }
  return engineOn(connection, threads);
}

/** Starts the Worker while the wasm file downloads. */
export async function connect(
  platform: Platform,
  { wasmUrl, workerUrl, onProgress }: EngineOptions,
): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    connection = new Connection((events) => platform.spawn(events, workerUrl));
    const report = (loaded: number) => onProgress?.(loaded, WASM_BYTES);
    connection.boot(await compile(platform.get, wasmUrl ?? platform.wasmUrl(), report));
    return connection;
  } catch (error) {
    connection?.close();
    throw error instanceof CrosierError ? error : cannotStart(error, workerUrl);
  }
}

function cannotStart(cause: unknown, workerUrl?: string | URL): CrosierError {
  const message = `the engine's Worker did not start. ${adviceFor(cause, workerUrl)}`;
  return new CrosierError('load-failed', message, { cause });
}

/** Browsers name the cause only when Trusted Types refused the Worker, so the rest is a guess. */
function adviceFor(cause: unknown, workerUrl?: string | URL): string {
  if (/Trusted ?(Script|Type)/i.test(`${cause}`))
    return 'The page requires Trusted Types, so its trusted-types directive must allow crosier';
  return workerUrl
    ? `The page's own origin must serve and allow ${workerUrl}, and it and the wasm file must be this version's`
    : "A Content-Security-Policy must allow worker-src blob:, or else give workerUrl. The wasm file must be this version's";
}
