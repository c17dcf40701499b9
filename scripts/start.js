import { buildSite, buildSiteWithReference, PORT, SITE } from './lib/steps.js';

await buildSite();
const { preview } = await import('vite');
const server = await preview({ root: SITE, logLevel: 'warn', preview: PORT });
console.log(`Crosier is at ${server.resolvedUrls?.local[0]}`);
// The site is in use by now, and the server finds the new files as they are written.
await buildSiteWithReference();
