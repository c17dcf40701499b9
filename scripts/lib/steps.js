// The steps of the build. Each runs at most once, and first runs those that it needs.

import { join } from 'node:path';
import { setUpRust } from './setup.js';
import { memoize, ROOT, runAsync, say } from './shell.js';
import { buildWasm } from './wasm.js';

export const SITE = join(ROOT, 'www');
/** Vite's options for the port that `PORT` names, if it names one. */
export const PORT = process.env.PORT ? { port: Number(process.env.PORT), strictPort: true } : {};

export const buildWeb = memoize(async () => {
  setUpRust();
  await buildWasm();
  // It imports packages, which may only just have been installed.
  const { buildPackage } = await import('./package.js');
  await buildPackage();
});

export const buildSite = memoize(async () => {
  await buildWeb();
  say('Building the site');
  await runAsync(['npx', 'vite', 'build', 'www', '--logLevel', 'warn'], { NODE_ENV: 'production' });
});

/** The reference joins the finished site, so that the service worker does not store it. */
export const buildSiteWithReference = memoize(async () => {
  await buildSite();
  await runAsync(['npm', 'run', '--silent', '--workspace', 'tools/reference', 'build']);
});

export const buildNative = memoize(async () => {
  say('Building the native engine and the C libraries');
  await runAsync(['cargo', 'build', '--quiet', '--release', '--target-dir', 'target']);
});

export async function buildAll() {
  await buildWeb();
  await Promise.all([buildSiteWithReference(), buildNative()]);
}
