import { assetUrl } from '../../common/asset.js';
import type { Platform } from '../start.js';
import { ENGINE_NAME, spawnWorker } from './spawn.js';

/**
 * `worker.ts`, bundled by the build. As a blob it needs nothing of a bundler, and works when this
 * module comes from another origin.
 */
declare const WORKER_SOURCE: string;

/** This address is never revoked, because helper threads start from it too. */
let blobUrl: string | undefined;

function ownScript(): string {
  blobUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  return blobUrl;
}

export const browser: Platform = {
  get: (url, init) => fetch(url, init),
  wasmUrl: () => assetUrl(new URL('./crosier.wasm', import.meta.url)),
  canShareMemory: () => globalThis.crossOriginIsolated,

  spawn({ onMessage, onFailure }, workerUrl) {
    const worker = spawnWorker(String(workerUrl ?? ownScript()), ENGINE_NAME);
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onFailure(event.message ?? 'it was blocked');
    };
    return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  },
};
