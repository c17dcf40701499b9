import { join } from 'node:path';
import { ROOT, say } from './lib/shell.js';
import { buildWeb } from './lib/steps.js';

await buildWeb();
say('Building the site');
const { build, preview } = await import('vite');
const site = { root: join(ROOT, 'www'), logLevel: /** @type {const} */ ('warn') };
await build(site);
const port = process.env.PORT ? { port: Number(process.env.PORT), strictPort: true } : {};
const server = await preview({ ...site, preview: port });
console.log(`Crosier is at ${server.resolvedUrls?.local[0]}`);
