// Lets the site import a script as text, with all that it imports: `import text from './a.ts?bundle'`.
// Bots need that, since they run where nothing can be downloaded.

import { resolve } from 'node:path';
import esbuild from 'esbuild';
import { BROWSER_TARGETS } from './browsers.js';

const SUFFIX = '?bundle';

/**
 * A script that is named `node.ts` becomes a module for Node, and any other a classic script.
 * @param {string} path
 */
export async function bundleText(path) {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [path],
    bundle: true,
    format: /\bnode\.ts$/.test(path) ? 'esm' : 'iife',
    target: ['es2022', ...BROWSER_TARGETS],
    minify: true,
    // The decoder of text encodings is larger than the rules, and a bot has no file to decode.
    external: ['node:*', './decoder-*'],
    // Such a script has no address, so the rules are always told where their wasm file is.
    define: { 'import.meta.url': '""' },
    metafile: true,
    write: false,
  });
  return {
    text: outputFiles[0].text,
    inputs: Object.keys(metafile.inputs).map((file) => resolve(file)),
  };
}

/** @returns {import('vite').Plugin} */
export function bundlesAsText() {
  return {
    name: 'bundles-as-text',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const { text, inputs } = await bundleText(id.slice(0, -SUFFIX.length));
      for (const file of inputs) this.addWatchFile(file);
      return `export default ${JSON.stringify(text)};`;
    },
  };
}
