import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium, launchFirefox, open, serve } from '../support/browser.js';
import { examplesIn, output, path, scratchFolder } from '../support/programs.js';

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
    './openings',
  ]);
  assert.deepEqual(
    Object.keys(scripts).filter((name) => name.endsWith('install')),
    [],
  );
});

test('the examples in the docs run in Node', () => {
  const docs = ['README.md', 'docs/embedding.md', 'docs/reviews.md'].map((name) =>
    readFileSync(path(name), 'utf8'),
  );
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

test('the recipes run as printed in React with Vite', async () => {
  const recipes = examplesIn('docs/elements.md', 'jsx');
  const root = join(project, 'recipes');
  mkdirSync(root);
  for (const [index, code] of recipes.entries()) {
    assert.ok(code.trim().split('\n').length <= 20);
    writeFileSync(join(root, `recipe-${index}.jsx`), code);
  }
  cpSync(join(project, 'react'), root, { recursive: true });
  const { build } = await import(
    pathToFileURL(join(project, 'node_modules/vite/dist/node/index.js'))
  );
  await build({ root, logLevel: 'error' });
  const page = await open(chromium, await serve(join(root, 'dist')));
  page.setDefaultTimeout(60_000);
  const click = async (tag, ...names) => {
    for (const name of names) await page.locator(`${tag} [value="${name}"]`).click();
  };
  await page.getByText('White to move').waitFor();
  await click('crosier-puzzle', 'b3', 'g8');
  await page.getByText('Now answer').waitFor();
  const solved = page.waitForEvent('console', (message) => message.text() === 'Solved by Nf7#');
  await Promise.all([solved, click('crosier-puzzle', 'h6', 'f7')]);
  assert.equal(await page.locator('[aria-current]').textContent(), '5. Nxe5!');
  await click('crosier-board', 'e2', 'e4');
  await page.getByRole('meter').getByText(/\d/).waitFor();
  await page.getByText('Undo').click();
  assert.deepEqual(
    [await page.locator('crosier-board').evaluate(({ moves }) => moves), page.errors],
    [[], []],
  );
});

test("the tags type-check in React's TSX, and the first release's types still hold", () => {
  const options = [
    '--ignoreConfig',
    '--noEmit',
    '--strict',
    '--jsx',
    'react-jsx',
    '--module',
    'preserve',
  ];
  inProject([path('node_modules/.bin/tsc'), ...options, 'types.tsx']);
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
