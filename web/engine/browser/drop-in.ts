// `crosier-worker.js`: a classic Worker that takes and posts UCI lines, as stockfish.js does.
// It is also the script for `workerUrl`.

import { compile } from '../../common/download.js';
import type { Notice } from '../messages.js';
import { boot, type Port } from '../worker/boot.js';
import { ENGINE_NAME, HELPER_NAME, spawnHelper } from './spawn.js';

const spawn = self.crossOriginIsolated ? spawnHelper : undefined;

const port: Port = {
  onmessage: null,
  postMessage(message: string | Notice) {
    if (typeof message === 'string') self.postMessage(message);
    else if (message.kind === 'stderr') console.error(message.line);
    else if (message.kind === 'ended') self.close();
  },
};

async function load(): Promise<void> {
  const early: MessageEvent[] = [];
  self.onmessage = (event) => early.push(event);
  const address = decodeURIComponent(self.location.hash.slice(1)) || 'crosier.wasm';
  const module = await compile(fetch, new URL(address, self.location.href));
  boot({ module }, port, spawn);
  self.onmessage = port.onmessage;
  for (const event of early) port.onmessage?.(event);
}

if ([ENGINE_NAME, HELPER_NAME].includes(self.name))
  self.onmessage = ({ data }) => boot(data, self, spawn);
// Unlike a rejection, a reported error reaches the page's `onerror`.
else load().catch(reportError);
