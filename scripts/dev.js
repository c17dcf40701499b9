// Serves the site from its source. Vite follows www/, and this script what the package is built from.

import { join } from 'node:path';
import { attempt, ROOT } from './lib/shell.js';
import { buildWeb, PORT, SITE } from './lib/steps.js';

const SOURCES = ['engine/src', 'engine/nets', 'web'].map((folder) => join(ROOT, folder));
/** An editor or a checkout changes several files in one go. */
const SETTLING_MS = 100;

await buildWeb();
const { createServer } = await import('vite');
const watch = { ignored: '**/web/dist/**' };
const server = await createServer({ root: SITE, clearScreen: false, server: { ...PORT, watch } });

/** @type {NodeJS.Timeout | undefined} */
let timer;
server.watcher.add(SOURCES).on('all', (_, path) => {
  if (!SOURCES.some((folder) => path.startsWith(folder))) return;
  clearTimeout(timer);
  timer = setTimeout(rebuild, SETTLING_MS);
});
await server.listen();
console.log(`Crosier is at ${server.resolvedUrls?.local[0]}`);

/** In a process of its own, so that an error ends only that. The page's requests wait meanwhile. */
function rebuild() {
  if (!attempt([process.execPath, 'scripts/build.js', 'package'])) return;
  server.moduleGraph.invalidateAll();
  server.ws.send({ type: 'full-reload' });
}
