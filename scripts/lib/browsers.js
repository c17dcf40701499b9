import { readFileSync } from 'node:fs';

const oldest = JSON.parse(
  readFileSync(new URL('../../web/browsers.json', import.meta.url), 'utf8'),
);

/** The oldest browsers that the package and the site are built for, as bundlers name them. */
export const BROWSER_TARGETS = Object.entries(oldest).map(
  ([name, version]) => `${name.toLowerCase()}${version}`,
);
