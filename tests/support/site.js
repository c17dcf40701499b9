import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, afterEach } from 'node:test';
import { launchChromium, serve } from './browser.js';
import { path } from './programs.js';

export const SCHOLARS_MATE =
  '[White "Ann"]\n[Black "Bob"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const site = await serve(path('www/dist'), { base: '/some/folder/' });
const browser = await launchChromium();
const [contexts, complaints] = [[], []];
after(() => browser.close());
afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});

/** A new visitor. An error in the console, or a request to another origin, fails the test. */
export async function visitor(options) {
  const context = await browser.newContext({ serviceWorkers: 'block', ...options });
  contexts.push(context);
  context.setDefaultTimeout(60_000);
  context.on('weberror', (error) => complaints.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  context.on('request', (request) => {
    if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) complaints.push(request.url());
  });
  return context;
}

/** A tab of the site, with helpers for what a person does there. */
export async function visit(url = site, context) {
  const page = await (context ?? (await visitor())).newPage();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const moves = page.locator('.moves .move');
  await page.goto(url);
  await page.getByRole('navigation').waitFor();
  return Object.assign(page, {
    button,
    push: (name) => button(name).click(),
    show: (name) => page.getByRole('link', { name }).click(),
    says: (text) => page.getByText(text).first().waitFor(),
    moves: () => moves.allTextContents(),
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
    async start({ side, strength, clock, fen } = {}) {
      if (side) await page.getByLabel(side, { exact: true }).check();
      if (strength) await page.getByLabel('Strength').selectOption(strength);
      if (clock) await page.getByLabel('Clock').selectOption(clock);
      if (fen) await page.getByLabel('Position').check();
      if (fen) await page.getByLabel('FEN').fill(fen);
      await page.push('Start the game');
    },
    paste: (text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', pasted);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, text),
    async shared(name) {
      if ((await page.locator('.share[open]').count()) === 0)
        await page.getByText('Share and export').click();
      const field = await page.getByLabel(name, { exact: true }).elementHandle();
      await page.waitForFunction((input) => input.value, field);
      return field.inputValue();
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), page.push(name)]);
      return readFile(await file.path(), 'utf8');
    },
    /** Reloads, once all that has been done has reached the disk. */
    async settleAndReload() {
      await page.waitForTimeout(500);
      await page.reload();
    },
    setHidden: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
  });
}
