import { initSync, serve } from '#wasm/worker';
import type { Boot } from '../messages.js';
import { Helpers, helper, type SpawnHelper } from './helpers.js';

export interface Port {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(message: unknown): void;
}

/** Starts the wasm module, which takes over the port's messages. */
export function boot({ module, isHelper }: Boot, port: Port, spawnHelper?: SpawnHelper): void {
  initSync({ module });
  if (isHelper) port.onmessage = helper();
  else serve(port as MessagePort, spawnHelper && new Helpers(module, spawnHelper));
}
