// The API reference that the site serves.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { path } from '../support/programs.js';
import { site, visitor } from '../support/site.js';

test('it lists each module by the name that is imported, with all that the module exports', async () => {
  const page = await (await visitor()).newPage();
  const linksOnPage = () => page.locator('.col-content a').allTextContents();
  const modules = ['', '/board', '/element', '/game', '/messages', '/openings', '/rules'];
  await page.goto(`${site}reference/`);
  assert.deepEqual(
    (await linksOnPage()).filter((name) => name.startsWith('crosier')),
    modules.map((subpath) => `crosier${subpath}`),
  );

  for (const name of ['crosier', 'crosier/rules']) {
    await page.goto(`${site}reference/`);
    await page.locator('.col-content').getByRole('link', { name, exact: true }).click();
    await page.getByRole('heading', { name: `Module ${name}` }).waitFor();
    const listed = await linksOnPage();
    const missing = Object.keys(await import(name)).filter((name) => !listed.includes(name));
    assert.deepEqual(missing, []);
  }
});

test('the service worker does not store it', () => {
  assert.doesNotMatch(readFileSync(path('www/dist/sw.js'), 'utf8'), /reference\//);
});
