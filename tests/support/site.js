import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, afterEach } from 'node:test';
import { launchChromium, serve } from './browser.js';
import { path } from './programs.js';

export const SCHOLARS_MATE =
  '[White "Ann"]\n[Black "Bob"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const TIMEOUT_MS = 60_000;

export const site = await serve(path('www/dist'), { base: '/some/folder/' });
const browser = await launchChromium();
const [contexts, complaints] = [[], []];
after(() => browser.close());
afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});

function promiseToPersist() {
  for (const name of ['persist', 'persisted'])
    if (navigator.storage) navigator.storage[name] = async () => true;
}

function keepInTab(values) {
  try {
    for (const [name, value] of Object.entries(values))
      sessionStorage.setItem(`crosier:${name}`, value);
  } catch {
    // A blank page has no storage, and some tests block it.
  }
}

/**
 * A new visitor, whose browser promises to keep its storage unless it `isEvictable`. Levels move at
 * once unless they have a `pace`, and the first question is skipped unless the visitor `isAsked`. An
 * error in the console, or a request to another origin, fails the test.
 */
export async function visitor({ isEvictable, isAsked, pace = 0, ...options } = {}) {
  const context = await browser.newContext({ serviceWorkers: 'block', ...options });
  if (!isEvictable) await context.addInitScript(promiseToPersist);
  await context.addInitScript(keepInTab, { pace, ...(!isAsked && { 'skips-welcome': true }) });
  contexts.push(context);
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on('weberror', (error) => complaints.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  context.on('request', (request) => {
    if (!/^(blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) complaints.push(request.url());
  });
  return context;
}

/** While `window.isDeaf` is set, a tab of this visitor misses the others' news, as a frozen one does. */
export const allowDeafness = (context) =>
  context.addInitScript(() => {
    window.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) {
        super(name);
        this.addEventListener(
          'message',
          (news) => window.isDeaf && news.stopImmediatePropagation(),
        );
      }
    };
  });

async function readStoredGames() {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await answer(indexedDB.open('crosier'));
  const games = await answer(database.transaction('games').objectStore('games').getAll());
  database.close();
  return games;
}

/** A tab of the site, with helpers for what a person does there. */
export async function visit(url = site, context) {
  const page = await (context ?? (await visitor())).newPage();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const moves = page.locator('.moves .move');
  await page.goto(url);
  await page.locator('main[aria-busy="false"]').waitFor();
  return Object.assign(page, {
    button,
    push: (name) => button(name).click(),
    async show(name) {
      await page.getByRole('link', { name }).click();
      await page.locator('main[aria-busy="false"]').waitFor();
    },
    says: (text) => page.getByText(text).first().waitFor(),
    /** A game that is being played gives bare moves, and an analysis gives them as `1.e4`. */
    async moves() {
      const number = (await page.locator('.sheet').count()) ? '' : '$1';
      return (await moves.allTextContents()).map((text) => text.replace(/^(\d+[.…]) /, number));
    },
    plies: (count) =>
      page.waitForFunction((n) => document.querySelectorAll('.moves .move').length === n, count),
    async key(...texts) {
      for (const text of texts) {
        await page.getByLabel('Type a move').fill(text);
        await page.keyboard.press('Enter');
      }
    },
    /** Plays each move, and waits for its reply. */
    async exchange(...texts) {
      for (const text of texts) {
        const before = await moves.count();
        await page.key(text);
        await page.plies(before + 2);
      }
    },
    /** Goes to an error by the review's full list. */
    async goToError(text) {
      const list = page.locator('.all-errors');
      if ((await list.getAttribute('open')) === null) await list.locator('summary').click();
      await list.locator('button', { hasText: text }).last().click();
    },
    /** Unfolds the setup's options. */
    async unfold() {
      if ((await page.locator('.options').getAttribute('open')) === null)
        await page.locator('.options summary').click();
    },
    /** A `strength` is a rating, or 3050 for full strength. */
    async start({ opponent, side, strength, clock, fen, isCoached } = {}) {
      if (opponent) await page.getByRole('radio', { name: opponent }).check();
      if (side || clock || fen || isCoached) await page.unfold();
      if (isCoached) await page.getByLabel('Coach').check();
      if (side) await page.getByLabel(side, { exact: true }).check();
      if (strength) await page.getByLabel('Strength').fill(`${strength}`);
      if (clock) await page.getByLabel('Clock').selectOption(clock);
      if (fen) await page.getByLabel('Position').check();
      if (fen) await page.getByLabel('FEN').fill(fen);
      await page.push('Start the game');
    },
    async paste(text) {
      await page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', pasted);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, text);
      await page.locator('main[aria-busy="false"]').waitFor();
    },
    /** Each file is a name and its content. */
    choose: (...files) =>
      page.getByLabel('Choose a file').setInputFiles(
        files.map(([name, content]) => ({
          name,
          mimeType: 'text/plain',
          buffer: Buffer.from(content),
        })),
      ),
    /** The rows of "Your games", once there are that many. */
    async listed(count) {
      const rows = '[aria-labelledby="saved-heading"] .game';
      await page.says('Your games');
      await page.waitForFunction(
        ([selector, n]) => document.querySelectorAll(selector).length === n,
        [rows, count],
      );
      return page.locator(rows);
    },
    /** The games on disk, once they pass a check. */
    async stored(isReady = () => true) {
      for (const deadline = Date.now() + TIMEOUT_MS; ; ) {
        const games = await page.evaluate(readStoredGames);
        if (isReady(games)) return games;
        assert.ok(Date.now() < deadline, `${isReady} never held of ${JSON.stringify(games)}`);
      }
    },
    /** Waits for a value other than `outdated`. */
    async shared(name, outdated) {
      if ((await page.locator('.share[open]').count()) === 0)
        await page.getByText('Share and export').click();
      const field = await page.getByLabel(name, { exact: true }).elementHandle();
      await page.waitForFunction(
        ([input, old]) => input.value && input.value !== old,
        [field, outdated],
      );
      return field.inputValue();
    },
    async sharedWithReview() {
      const bare = await page.shared('Game link');
      await page.getByLabel('Send the review too').check();
      return page.shared('Game link', bare);
    },
    async download(name, encoding = 'utf8') {
      const [file] = await Promise.all([page.waitForEvent('download'), page.push(name)]);
      return readFile(await file.path(), encoding);
    },
    backUp: () => page.download('Back up', null),
    setHidden: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
  });
}
