import { Worker } from 'node:worker_threads';
import type { Platform } from '../engine/start.js';
import { get } from './files.js';

export const node: Platform = {
  get,
  wasmUrl: () => new URL('./crosier.wasm', import.meta.url),
  canShareMemory: () => true,

  spawn({ onMessage, onFailure }) {
    // The parent's flags, such as --input-type, are not meant for this script.
    const worker = new Worker(new URL('./node-worker.js', import.meta.url), { execArgv: [] });
    worker.on('message', onMessage);
    worker.on('error', (error) => onFailure(String(error)));
    worker.on('exit', () => onFailure('it exited'));
    return {
      post: (message) => worker.postMessage(message),
      hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
};
