// `crosier-worker.js`: a classic Worker that takes and posts UCI lines, as stockfish.js does.

import { compile } from '../download.js';
import type { Notice } from '../engine/messages.js';
import { boot, type Port } from '../worker/boot.js';
import { HELPER_NAME, spawnHelper } from './helper.js';

const port: Port = {
  onmessage: null,
  postMessage(message: string | Notice) {
    if (typeof message === 'string') self.postMessage(message);
    else if (message.kind === 'aside') console.error(message.value);
    else if (message.kind === 'ended') self.close();
  },
};

async function load(): Promise<void> {
  const early: MessageEvent[] = [];
  self.onmessage = (event) => early.push(event);
  const address = decodeURIComponent(self.location.hash.slice(1)) || 'crosier.wasm';
  const module = await compile(fetch, new URL(address, self.location.href));
  boot({ module }, port, self.crossOriginIsolated ? spawnHelper : undefined);
  self.onmessage = port.onmessage;
  for (const event of early) port.onmessage?.(event);
}

if (self.name === HELPER_NAME) self.onmessage = ({ data }) => boot(data, self);
// Unlike a rejection, a reported error reaches the page's `onerror`.
else load().catch(reportError);
