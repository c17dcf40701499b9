import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium, launchFirefox, open, serve } from '../support/browser.js';
import { examplesIn, output, path, scratchFolder } from '../support/programs.js';
import { analyse, RECIPE_CHECKS, writePiecesInto } from '../support/recipes.js';

// A new project outside the checkout, with the packed package installed in it.
const project = scratchFolder();
const inProject = (command, folder = '') =>
  output(command, {
    cwd: join(project, folder),
    env: { ...process.env, NODE_ENV: undefined, NEXT_TELEMETRY_DISABLED: '1' },
  });
cpSync(path('tests/fixtures/apps'), project, { recursive: true });
// A copy with no scripts to run, because packing the checkout would build it again.
const staged = scratchFolder();
const { scripts, ...manifest } = JSON.parse(readFileSync(path('package.json'), 'utf8'));
for (const file of [...manifest.files, 'README.md'])
  cpSync(path(file), join(staged, file), { recursive: true });
writeFileSync(join(staged, 'package.json'), JSON.stringify(manifest));
const tarball = join(project, inProject(['npm', 'pack', '--silent', staged]).trim());
inProject(['npm', 'install', '--include=dev', tarball]);

const [chromium, firefox] = [await launchChromium(), await launchFirefox()];
after(() => Promise.all([chromium.close(), firefox.close()]));

function typeCheck(...args) {
  const options =
    '--ignoreConfig --noEmit --strict --exactOptionalPropertyTypes --jsx react-jsx --module preserve';
  inProject([path('node_modules/.bin/tsc'), ...options.split(' '), ...args]);
}

async function getsAMove(url, browsers = [chromium]) {
  for (const browser of browsers) {
    const page = await open(browser, url);
    await page.waitForFunction(() => /#/.test(document.title)).catch(() => {});
    assert.equal(await page.title(), 'Qh4# true', page.errors.join('\n'));
    await page.close();
  }
}

for (const name of ['vite', 'vite7']) {
  const load = () =>
    import(pathToFileURL(join(project, 'node_modules', name, 'dist/node/index.js')));
  const config = { root: join(project, 'vite'), base: '/chess/', logLevel: 'error' };

  test(`it loads from the dev server of ${name}`, async (t) => {
    const server = await (await (await load()).createServer(config)).listen();
    t.after(() => server.close());
    await getsAMove(server.resolvedUrls.local[0], [chromium, firefox]);
  });

  test(`it loads from a build by ${name}, under a base path`, async () => {
    await (await load()).build(config);
    await getsAMove(await serve(join(project, 'vite/dist'), config), [chromium, firefox]);
  });
}

test('it loads from a build by webpack', async () => {
  inProject([
    'npx',
    'webpack',
    '--mode=production',
    './webpack/main.js',
    '--output-path=webpack/dist',
  ]);
  await getsAMove(await serve(join(project, 'webpack')));
});

test('it loads from a build by Next.js', async () => {
  inProject(['npx', 'next', 'build', 'next']);
  await getsAMove(await serve(join(project, 'next/out')));
});

test('it loads from another origin, with no bundler', async () => {
  const cdn = await serve(join(project, 'node_modules/crosier/web/dist'), {
    headers: { 'access-control-allow-origin': '*' },
  });
  const page = join(project, 'cdn/index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replaceAll('CDN/', cdn));
  await getsAMove(`${await serve(project)}cdn/`, [chromium, firefox]);
});

test('npx crosier is a UCI engine', () => {
  assert.match(inProject(['npx', '--no', 'crosier', 'uci']), /uciok\n$/);
});

test('publint and attw find nothing, and installing runs no script', () => {
  inProject(['npx', 'publint', '--strict', tarball]);
  inProject([
    'npx',
    'attw',
    '--profile',
    'esm-only',
    tarball,
    '--entrypoints',
    '.',
    './rules',
    './element',
    './board',
    './game',
    './messages',
    './openings',
  ]);
  assert.deepEqual(
    Object.keys(scripts).filter((name) => name.endsWith('install')),
    [],
  );
});

test('the examples in the docs run in Node', () => {
  const pages = ['embedding', 'elements', 'languages', 'reviews'].map((name) => `docs/${name}.md`);
  const docs = ['README.md', ...pages].map((name) => readFileSync(path(name), 'utf8'));
  const examples = [...docs.join().matchAll(/^```js\n(import .*?)^```/gms)].map(([, code]) => code);
  assert.ok(examples.length >= 5);
  for (const code of examples) {
    assert.notEqual(inProject([process.execPath, '--input-type=module', '--eval', code]), '', code);
  }
});

test('the examples in the docs run in a page', async () => {
  const [html, jsx] = [
    examplesIn('docs/moving.md', 'html'),
    examplesIn('docs/embedding.md', 'jsx'),
  ];
  const mount =
    "import { createRoot } from 'react-dom/client'; createRoot(document.body).render(<Evaluation fen='7k/6pp/8/8/8/8/7K/R7 w' />);";
  writeFileSync(join(project, 'example.jsx'), jsx[0] + mount);
  const bundle = [
    'example.jsx',
    '--bundle',
    '--format=esm',
    '--jsx=automatic',
    '--outfile=crosier/example.js',
  ];
  inProject([path('node_modules/.bin/esbuild'), ...bundle]);
  cpSync(join(project, 'node_modules/crosier/web/dist'), join(project, 'crosier'), {
    recursive: true,
  });

  const url = await serve(project);
  const pages = [...html, '<script type="module" src="/crosier/example.js"></script>'];
  const signs = ['text=bestmove', 'text=Ra8#'];
  assert.equal(pages.length, signs.length);
  for (const [index, page] of pages.entries()) {
    writeFileSync(join(project, 'example.html'), `<!doctype html><body>${page}`);
    await (await open(chromium, `${url}example.html`)).locator(signs[index]).first().waitFor();
  }
});

/** Builds a framework's app with Vite, from its folder in the project and these further files. */
async function buildApp(name, files) {
  const root = join(project, name);
  for (const [file, code] of Object.entries(files)) {
    assert.ok(code.trim().split('\n').length <= 20);
    writeFileSync(join(root, file), code);
  }
  inProject(['npx', 'vite', 'build', '--logLevel', 'error'], name);
  writePiecesInto(join(root, 'dist'));
  return serve(join(root, 'dist'));
}

async function checkApp(url, check) {
  const page = await open(chromium, url);
  page.setDefaultTimeout(60_000);
  await check(page);
  assert.deepEqual(page.errors, []);
  await page.close();
}

test('the recipes run as printed in React with Vite', async () => {
  const recipes = examplesIn('docs/recipes.md', 'jsx');
  assert.equal(recipes.length, RECIPE_CHECKS.length);
  const files = recipes.map((code, index) => [`recipe-${index}.jsx`, code]);
  const url = await buildApp('react', Object.fromEntries(files));
  for (const [index, check] of RECIPE_CHECKS.entries()) await checkApp(`${url}?${index}`, check);
});

test('the recipes for Vue and Svelte run as printed', async () => {
  const [config, vue, svelte] = ['js', 'vue', 'svelte'].flatMap((language) =>
    examplesIn('docs/recipes.md', language),
  );
  await checkApp(await buildApp('vue', { 'vite.config.js': config, 'App.vue': vue }), analyse);
  await checkApp(await buildApp('svelte', { 'App.svelte': svelte }), analyse);
});

test("the docs' snippets compile under exactOptionalPropertyTypes", () => {
  const pages = ['embedding', 'elements', 'languages', 'levels', 'reviews'].map(
    (name) => `docs/${name}.md`,
  );
  const scriptsIn = (html) =>
    [...html.matchAll(/<script type="module">(.*?)<\/script>/gs)].map(([, code]) =>
      code.replace(/'\/crosier\/(\w+)\.js'/g, "'crosier/$1'").replace('crosier/index', 'crosier'),
    );
  const snippets = [
    ...['README.md', ...pages].flatMap((page) => examplesIn(page, 'js')),
    ...['docs/recipes.md', ...pages].flatMap((page) => examplesIn(page, 'jsx')),
    ...pages.flatMap((page) => examplesIn(page, 'html')).flatMap(scriptsIn),
  ];
  assert.ok(snippets.length >= 18, `${snippets.length}`);
  const files = snippets.map((code, index) => {
    // A page has a global for each element with an id.
    writeFileSync(
      join(project, `snippet-${index}.tsx`),
      `${code}\ndeclare const host: HTMLElement;`,
    );
    return `snippet-${index}.tsx`;
  });
  // The snippets are JavaScript, so their parameters have no types.
  typeCheck('--noImplicitAny', 'false', ...files);
});

test("the tags type-check in React's TSX, and the first release's types still hold", () => {
  typeCheck('types.tsx');
});

test("the installed README's links lead to files", () => {
  const installed = join(project, 'node_modules/crosier');
  const links = [
    ...readFileSync(join(installed, 'README.md'), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g),
  ];
  assert.ok(links.length > 10);
  assert.deepEqual(
    links.map(([, file]) => file).filter((file) => !existsSync(join(installed, file))),
    [],
  );
});
