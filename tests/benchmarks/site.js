// The site's first load and review, in Chromium: node site.js FILE, a PGN of many games.

import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';
import { drag, launchChromium, serve } from '../support/browser.js';
import { path } from '../support/programs.js';
import { printTable } from './support.js';

const REVIEW_PLIES = 80;
const rules = await loadRules();
const games = [];
for await (const listed of rules.readPgn(readFileSync(process.argv[2]))) games.push(listed.read());
const browser = await launchChromium();
const site = await serve(path('www/dist'));
const page = await browser.newPage({ serviceWorkers: 'block' });

async function seconds(work) {
  const started = performance.now();
  await work();
  return `${((performance.now() - started) / 1000).toFixed(1)} s`;
}

/** The engine's script is held back until a move has been made, so the board cannot have needed it. */
async function firstLoad() {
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

async function open(pgn) {
  await page.goto(`${site}#games`);
  await page.getByLabel('Choose a file').waitFor();
  await page.evaluate((text) => {
    window.transfer = new DataTransfer();
    transfer.items.add(new File([text], 'games.pgn'));
  }, pgn);
}
const drop = () =>
  page.evaluate(() => dispatchEvent(new DragEvent('drop', { dataTransfer: transfer })));

const rows = [['Before the board can be used, with brotli', await firstLoad()]];

const long = games.find(({ moves }) => moves.length >= REVIEW_PLIES);
await open(rules.writePgn({ ...long, moves: long.moves.slice(0, REVIEW_PLIES) }));
await drop();
const review = async () => {
  await page.getByRole('button', { name: 'Review this game' }).click();
  await page.locator('.accuracy').first().waitFor();
};
rows.push(['Reviewing 40 moves, on one thread', await seconds(review)]);

printTable(['What', 'Figure'], rows);
await browser.close();
