import { buildSite, buildWeb, PORT, SITE } from './lib/steps.js';

await buildWeb();
buildSite();
const { preview } = await import('vite');
const server = await preview({ root: SITE, logLevel: 'warn', preview: PORT });
console.log(`Crosier is at ${server.resolvedUrls?.local[0]}`);
