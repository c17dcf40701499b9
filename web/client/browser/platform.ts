import type { Platform } from '../engine/start.js';
import { unmoved } from './asset.js';

/**
 * `worker.ts`, bundled by the build. As a blob it needs nothing of a bundler, and works when this
 * module comes from another origin.
 */
declare const WORKER_SOURCE: string;

/** Never revoked, because helper threads start from it too. */
let workerUrl: string | undefined;

export const browser: Platform = {
  get: (url, init) => fetch(url, init),
  wasmUrl: () => unmoved(new URL('./crosier.wasm', import.meta.url)),
  canShareMemory: () => globalThis.crossOriginIsolated,

  spawn({ onMessage, onFailure }) {
    workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
    const worker = new Worker(workerUrl, { name: 'crosier' });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onFailure(event.message ?? 'it was blocked');
    };
    return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  },
};
