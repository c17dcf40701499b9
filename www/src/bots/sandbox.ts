// A bot is a stranger's code. Its frame has no origin, and so no storage. The frame's policy allows
// no connection, and its Worker inherits that policy. In a Worker the bot cannot block the page, nor
// navigate the frame, which no policy would forbid.

import type { Launcher } from './bot-player.js';
import type { Launch } from './helper/messages.js';
import helper from './helper/worker.ts?bundle';
import { rulesFile } from './rules-file.js';

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  'worker-src blob:',
  'connect-src data:',
].join('; ');

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data: { helper, launch }, ports }) => {
    if (source !== parent) return;
    window.worker = new Worker(URL.createObjectURL(new Blob([helper], { type: 'text/javascript' })));
    worker.postMessage(launch, ports);
  };
</script>`;

export const launchInSandbox: Launcher = async (code) => {
  const launch: Launch = { code, wasmUrl: await rulesFile() };
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  frame.hidden = true;
  frame.srcdoc = FRAME;
  frame.onload = () => frame.contentWindow?.postMessage({ helper, launch }, '*', [port2]);
  document.body.append(frame);
  // A Worker ends with the frame that made it, even in the middle of a loop.
  return { port: port1, kill: () => frame.remove() };
};
