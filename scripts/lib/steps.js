import { join } from 'node:path';
import { setUpBuild } from './setup.js';
import { ROOT, run, say } from './shell.js';

export const SITE = join(ROOT, 'www');
/** Vite's options for the port that `PORT` names, if it names one. */
export const PORT = process.env.PORT ? { port: Number(process.env.PORT), strictPort: true } : {};

export async function buildWeb() {
  setUpBuild();
  // It imports packages, which may only just have been installed.
  const { buildPackage } = await import('./package.js');
  await buildPackage();
}

/** It takes the package as `buildWeb` left it. */
export function buildSite() {
  say('Building the site');
  run(['npx', 'vite', 'build', 'www', '--logLevel', 'warn'], { NODE_ENV: 'production' });
}

export function buildNative() {
  say('Building the native engine and the C libraries');
  run(['cargo', 'build', '--quiet', '--release', '--target-dir', 'target']);
}

export async function buildAll() {
  await buildWeb();
  buildSite();
  buildNative();
}
