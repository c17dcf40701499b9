import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BROWSER_TARGETS } from '../scripts/lib/browsers.js';
import { bundlesAsText } from '../scripts/lib/bundle-text.js';
import { NOTICES_FILE, packageNotices, readNotices, writeNotices } from '../scripts/lib/notices.js';
import { ISOLATING_HEADERS as headers } from './src/isolation.js';

const PACKAGE = new URL('../web/dist/', import.meta.url);
/** The service worker is bundled separately, from these packages. */
const WORKBOX = ['core', 'precaching', 'routing', 'strategies'].map((name) => `workbox-${name}`);

/** The package's files for browsers, in `crosier/`, which the developers' snippets load. */
function packageFiles(): Plugin {
  return {
    name: 'package-files',
    configureServer({ middlewares }) {
      middlewares.use((request, _, next) => {
        request.url = request.url?.replace(/^\/crosier\//, `/@fs${PACKAGE.pathname}`);
        next();
      });
    },
    generateBundle() {
      for (const name of readdirSync(PACKAGE).filter((name) => !/^(node|cli|types)/.test(name))) {
        const source = readFileSync(new URL(name, PACKAGE));
        this.emitFile({ type: 'asset', fileName: `crosier/${name}`, source });
      }
    },
  };
}

/** The notices of the site's libraries, and of the package's. */
function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) =>
        'moduleIds' in file ? file.moduleIds : [],
      );
      const workbox = WORKBOX.map((name) => createRequire(import.meta.url).resolve(name));
      const source = writeNotices([
        ...packageNotices([...modules, ...workbox]),
        ...readNotices(readFileSync(new URL(NOTICES_FILE, PACKAGE), 'utf8')),
      ]);
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
    },
  };
}

/** What the first view needs compresses better as one file. `main.ts` stays out, to report a failed download. */
const groups = [
  { name: 'loader', test: /preload-helper/, priority: 1 },
  { name: 'engine', test: /web[\\/]dist[\\/]index\.js$/, priority: 1 },
  { name: 'site', test: /src[\\/]start\.tsx$|web[\\/]dist[\\/]sprite-/ },
  { name: 'codemirror', test: /@codemirror[\\/]view/, priority: 1 },
];

export default defineConfig({
  // The site runs from any folder of any static host.
  base: './',
  build: { target: BROWSER_TARGETS, rolldownOptions: { output: { codeSplitting: { groups } } } },
  server: { headers },
  // A snippet may be tried in a page of any origin.
  preview: { headers, cors: true },
  plugins: [
    packageFiles(),
    bundlesAsText(),
    notices(),
    VitePWA({
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'sw.ts',
      injectManifest: {
        // Older browsers cannot run a module as a service worker.
        rollupFormat: 'iife',
        globPatterns: ['**/*.{html,js,css,wasm,svg,png}'],
        globIgnores: ['crosier/**'],
        // The engine's file is over the default of 2 MiB, until it is compressed.
        maximumFileSizeToCacheInBytes: 8 << 20,
      },
      manifest: {
        name: 'Crosier',
        short_name: 'Crosier',
        description: 'Play, analyse and review chess, offline.',
        theme_color: '#17301f',
        background_color: '#f1efe8',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
        ],
      },
    }),
  ],
});
