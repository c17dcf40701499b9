// Changes and rates each example of the site's Bots page, in Chromium: node bots.js [EXAMPLE...]

import { launchChromium, serve } from '../support/browser.js';
import { path } from '../support/programs.js';
import { printTable } from './support.js';

const EXAMPLES = ['Random', 'Greedy', 'Starter', 'Alpha-beta'];

const browser = await launchChromium();
const site = await serve(path('www/dist'));

/** The time runs from a new visitor's first request to the finished rating. */
async function rate(label) {
  const page = await browser.newPage();
  const started = performance.now();
  await page.goto(site);
  await page.getByRole('link', { name: 'Bots' }).click();
  await page.getByRole('combobox', { name: /^Bot/ }).selectOption({ label });
  await page.getByLabel("The bot's code").pressSequentially('// My first change\n');
  await page.getByRole('button', { name: 'Rate' }).click();
  await page.getByRole('heading', { name: /rating$/ }).waitFor({ timeout: 0 });
  const seconds = (performance.now() - started) / 1000;
  const [rating, games] = await page.locator('.bot-rating p').allTextContents();
  await page.close();
  return [label, rating, Number.parseInt(games, 10), `${seconds.toFixed(0)} s`];
}

const rows = [];
for (const label of process.argv.length > 2 ? process.argv.slice(2) : EXAMPLES)
  rows.push(await rate(label));
printTable(['Example', 'Rating', 'Games', 'Time'], rows);
await browser.close();
