import { setUpBuild } from './setup.js';
import { run, say } from './shell.js';

export async function buildWeb() {
  setUpBuild();
  // It imports packages, which may only just have been installed.
  const { buildPackage } = await import('./package.js');
  await buildPackage();
}

export async function buildAll() {
  await buildWeb();
  say('Building the site');
  run(['npx', 'vite', 'build', 'www', '--logLevel', 'warn'], { NODE_ENV: 'production' });
  say('Building the native engine and the C libraries');
  run(['cargo', 'build', '--quiet', '--release', '--target-dir', 'target']);
}
