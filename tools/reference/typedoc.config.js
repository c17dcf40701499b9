// Writes the API reference into the built site, from the types that the package exports.

import { readFileSync } from 'node:fs';
import { Converter } from 'typedoc';

const { exports } = JSON.parse(readFileSync('../../package.json', 'utf8'));
// These two are exported for Crosier's own site alone.
const entries = Object.entries(exports).filter(
  ([name, { types }]) => types && !['./widgets', './analysis'].includes(name),
);

/** TypeDoc names a module after its folder, but readers know it by the name that they import. */
function nameModules({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children) {
      const [subpath] = entries.find(([, { types }]) => types.includes(`/${module.name}/`));
      module.name = subpath.replace('.', 'crosier');
    }
  });
}

export default {
  name: 'Crosier',
  entryPoints: entries.map(([, { types }]) => `../../${types}`),
  out: '../../www/dist/reference',
  // Types that have no exported name, such as the properties of the tags, still need a page.
  plugin: [nameModules, 'typedoc-plugin-missing-exports'],
  internalModule: 'Unexported types',
  favicon: '../../www/public/icon.svg',
  readme: 'none',
  excludeInternal: true,
  excludeExternals: true,
  disableSources: true,
  skipErrorChecking: true,
  logLevel: 'Warn',
};
