// Visitors whose storage is as earlier versions of the site left it.

import assert from 'node:assert/strict';
import { loadRules } from 'crosier/rules';
import { readCase } from './programs.js';
import { site, visitor } from './site.js';

const rules = await loadRules();
export const library = `${site}#games`;
export const row = (page, name) => page.getByRole('button', { name });
export const essence = (games) =>
  games.map(({ id, savedAt, content }) => ({ id, savedAt, content }));
export const asJson = (value) => JSON.parse(JSON.stringify(value));

export async function gamesIn(pgn) {
  const games = [];
  for await (const listed of rules.readPgn(pgn)) games.push(listed.read());
  return games;
}

/** A visitor whose background reviews wait for `window.resumeReviews`, so that old ones can be seen unchanged. */
export async function patientVisitor() {
  const context = await visitor({ timezoneId: 'UTC' });
  await context.addInitScript(() => {
    // A new tab's empty page has no locks.
    if (!navigator.locks) return;
    const resumed = new Promise((resume) => Object.assign(window, { resumeReviews: resume }));
    const { request } = LockManager.prototype;
    LockManager.prototype.request = async function (name, ...rest) {
      if (name === 'crosier-reviewing') await resumed;
      return request.call(this, name, ...rest);
    };
  });
  return context;
}

/** A visitor whose database is as that version of the site left it. */
export async function visitorOf(version) {
  const context = await patientVisitor();
  const blank = await context.newPage();
  await blank.goto(`${site}blank`);
  const create = async ([number, stores]) => {
    const keys = {
      games: { keyPath: 'id' },
      settings: { keyPath: 'name' },
      files: { autoIncrement: true },
      entries: { keyPath: 'id' },
      cards: { keyPath: 'id' },
      bin: { keyPath: 'id' },
      binned: { keyPath: 'id' },
      comparisons: { keyPath: 'id' },
      bots: { keyPath: 'id' },
      results: { keyPath: 'id' },
      repertoires: { keyPath: 'side' },
    };
    const byKey = number < 4 ? ['key', 'key'] : ['keys', 'keys', { multiEntry: true }];
    const indexes = {
      entries: [byKey, ['latest', ['kind', 'savedAt']]],
      bin: [['deletedAt', 'deletedAt']],
    };
    const opening = indexedDB.open('crosier', number);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, keys[name]);
        for (const index of indexes[name] ?? []) store.createIndex(...index);
        for (const record of records) store.put(record);
      }
    };
    await new Promise((resume) => opening.addEventListener('success', resume));
    opening.result.close();
  };
  await blank.evaluate(create, [version, readCase(`site/storage-${version}.json`).stores]);
  return context;
}

/** The samples hold a review, a resigned game of Chess960, a game in progress, and settings. */
export async function assertWhole(page, version) {
  const { stores, exported } = readCase(`site/storage-${version}.json`);
  await page.listed(stores.games.length);
  assert.deepEqual(asJson(essence(await page.stored())), essence(stores.games));
  assert.deepEqual(await gamesIn(await page.download('Export all')), await gamesIn(exported));
  await page.says('White wins by resignation');
  await page.button('Unmute').waitFor();
  await page.button('Light theme').waitFor();
  await row(page, 'Ann – Bob').click();
  await page.goToError('Nf6?? Blunder');
  await page.show('Games');
  await row(page, 'In progress').click();
  await page.plies(2);
}
