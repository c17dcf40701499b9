// The site's first load and review, in Chromium.

import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';
import { drag, launchChromium, serve } from '../../support/browser.js';
import { path } from '../../support/programs.js';

const REVIEW_PLIES = 80;

/** The engine's script is held back until a move has been made, so the board cannot have needed it. */
async function firstLoad(page, site) {
  const files = new Set();
  const held = new Promise((hold) => page.route(/assets\/engine-.*\.js$/, hold));
  page.on('response', (response) => files.add(response.url().slice(site.length) || 'index.html'));
  await page.goto(site);
  await page.getByLabel('Loading the engine').waitFor();
  const needed = [...files].filter((file) => /\.\w+$/.test(file));
  await drag(page, 'e2', 'e4');
  await page.locator('.move').waitFor();
  await page.unrouteAll();
  await (await held).continue().catch(() => {});
  const size = (file) => brotliCompressSync(readFileSync(path('www/dist', file))).length;
  return `${(needed.reduce((sum, file) => sum + size(file), 0) / 1000).toFixed(0)} KB`;
}

/** The start of the first game that is long enough. */
async function gameToReview(file) {
  const rules = await loadRules();
  for await (const listed of rules.readPgn(readFileSync(file))) {
    const game = listed.read();
    const moves = game.moves.slice(0, REVIEW_PLIES);
    if (moves.length === REVIEW_PLIES) return rules.writePgn({ ...game, moves });
  }
}

async function reviewTime(page, site, pgn) {
  await page.goto(`${site}#games`);
  await page.getByLabel('Choose a file').waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'games.pgn'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, pgn);
  const started = performance.now();
  await page.getByRole('button', { name: 'Review this game' }).click();
  await page.locator('.accuracy').first().waitFor();
  return `${((performance.now() - started) / 1000).toFixed(1)} s`;
}

export async function* site({ data, processor }) {
  const pgn = await gameToReview(data('pgn/lichess_database.pgn'));
  const address = await serve(path('www/dist'));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const rows = [
      ['Loaded before the board can be used, with brotli', await firstLoad(page, address)],
      ['A review of 40 moves, on one thread', await reviewTime(page, address, pgn)],
    ];
    yield { name: 'site', head: ['On the site', 'Figure'], rows, processor };
  } finally {
    await browser.close();
  }
}
