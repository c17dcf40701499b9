// Pages that load the built package from `/crosier/`, as a site with no bundler does.

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { launchChromium, open, serve } from './browser.js';
import { path, scratchFolder } from './programs.js';
import { writePiecesInto } from './recipes.js';

export const IMPORT = '<script type="module" src="/crosier/element.js"></script>';
const EVENTS = ['move', 'gameover', 'newgame', 'error', 'step', 'solved', 'wrong'];

export const folder = scratchFolder();
cpSync(path('web/dist'), join(folder, 'crosier'), { recursive: true });
const browser = await launchChromium();
const pages = [];
after(() => browser.close());
afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));

/** A page with the first tag in `tag`, its events in `heard`, and its requests in `page.loaded`. */
export async function pageOf(html, { headers, prepare, lang = 'en', ...options } = {}) {
  const head = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Chess</title><link rel="icon" href="data:,">`;
  writeFileSync(join(folder, 'index.html'), `${head}<body>${html}`);
  const url = await serve(folder, { headers });
  const page = await open(browser, `${url}blank`, options);
  pages.push(page);
  page.setDefaultTimeout(60_000);
  page.loaded = [];
  page.on('request', (request) => page.loaded.push(new URL(request.url()).pathname));
  await page.addInitScript((types) => {
    window.heard = [];
    const hear = ({ type, detail }) =>
      heard.push(`${type} ${detail?.san ?? detail?.reason ?? detail?.code ?? ''}`.trim());
    for (const type of types) addEventListener(type, hear, true);
    Object.defineProperty(window, 'tag', {
      get: () => document.querySelector('crosier-board, crosier-game, crosier-puzzle'),
    });
  }, EVENTS);
  await prepare?.(page);
  await page.goto(url);
  page.hears = async (count) => {
    await page.waitForFunction((n) => heard.length >= n, count);
    return page.evaluate(() => heard);
  };
  return page;
}

export async function readyPage(html, options) {
  const page = await pageOf(IMPORT + html, options);
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll('*')].map(({ ready }) => ready)),
  );
  return page;
}

export const writePieces = () => writePiecesInto(folder);
