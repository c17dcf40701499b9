// npm run build [-- package | site]

import { fail } from './lib/shell.js';
import { buildAll, buildSiteWithReference, buildWeb } from './lib/steps.js';

const BUILDS = new Map([
  ['all', buildAll],
  ['package', buildWeb],
  ['site', buildSiteWithReference],
]);

const name = process.argv[2] ?? 'all';
const build =
  BUILDS.get(name) ?? fail(`cannot build ${name}; choose from: ${[...BUILDS.keys()].join(' ')}`);
await build();
