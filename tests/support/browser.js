import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import { PROGRAMS } from '../../scripts/lib/setup.js';
import { find } from '../../scripts/lib/shell.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

export const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

const DISABLED_FEATURES = [
  // Without these, Chromium renders two hidden pop-ups of the address bar for every new context.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Chromium heeds only the last such list, so Playwright's own is repeated here.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const launchChromium = () =>
  chromium.launch({
    executablePath: find(...PROGRAMS.chromium),
    args: [`--disable-features=${DISABLED_FEATURES.join()}`],
  });
export const launchFirefox = (options) =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: find(...PROGRAMS['firefox-esr']),
    ...options,
  });

/** Serves a folder under `base`, and an empty page at `blank`. */
export async function serve(folder, { base = '/', headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const file = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const isBlank = file === `${base}blank`;
    const read = () => readFile(join(folder, file.slice(base.length))).catch(() => {});
    const body = isBlank
      ? '<!doctype html><link rel="icon" href="data:,">'
      : file.startsWith(base) && (await read());
    const type = TYPES[isBlank ? '.html' : extname(file)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type, ...headers }).end(body || '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}${base}`;
}

/** A page, with the errors that it logs in `page.errors`. */
export async function open(browser, url, options) {
  const page = await browser.newPage(options);
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  await page.goto(url);
  return page;
}

export const square = (page, name) => page.locator(`.squares [value="${name}"]`);

export async function drag(page, from, to) {
  await square(page, from).hover();
  await page.mouse.down();
  await square(page, to).hover();
  await page.mouse.up();
}

/** Draws an arrow with the right button, while these keys are held. */
export async function draw(page, from, to, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  await square(page, from).hover();
  await page.mouse.down({ button: 'right' });
  await square(page, to).hover();
  await page.mouse.up({ button: 'right' });
  for (const key of keys) await page.keyboard.up(key);
}
