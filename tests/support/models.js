// The site's models, bundled to run with no page.

import { readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import esbuild from 'esbuild';
import { path } from './programs.js';

const SHARED = [
  '../../../web/internal.ts',
  '../../../web/game/state.ts',
  '../../../web/game/pace.ts',
];
// Test files run side by side, so each has a bundle of its own.
const outfile = path(`target/site-models-${process.pid}.js`);
await esbuild.build({
  stdin: {
    contents: [...readdirSync(path('www/src/model')), ...SHARED]
      .map((name) => `export * from './${name}';`)
      .join(''),
    resolveDir: path('www/src/model'),
  },
  outfile,
  bundle: true,
  format: 'esm',
  packages: 'external',
});

export const model = await import(pathToFileURL(outfile));
rmSync(outfile);

export const studyOf = async (pgn) =>
  new model.Study({ game: (await model.listGames(pgn))[0].read(), bottom: 'white', review: null });

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}
