// How a review and typing a comment grow with the game, in processor time: node long-games.js

import { createEngine } from 'crosier';
import { launchChromium, serve } from '../support/browser.js';
import { knightsDance, withVariations } from '../support/games.js';
import { path } from '../support/programs.js';
import { printTable } from './support.js';

const [TYPED, KEY_MS] = ['Twenty keys, in all.', 100];
const [engine, browser] = await Promise.all([createEngine(), launchChromium()]);
const site = await serve(path('www/dist'));

async function review(plies) {
  const started = process.cpuUsage();
  await engine.review({ moves: knightsDance(plies), depth: 1 });
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

async function typing(variations) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site}#analyse`);
  await page.getByRole('checkbox', { name: 'Engine' }).uncheck();
  await page.evaluate((pgn) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData('text', pgn);
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, withVariations(variations));
  await page.locator('.move').first().click();
  await page.locator('textarea').fill('Warm. ');
  await page.waitForTimeout(3000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.keyboard.type(TYPED, { delay: KEY_MS });
  const { metrics } = await devtools.send('Performance.getMetrics');
  await page.close();
  return (1000 * metrics.find(({ name }) => name === 'TaskDuration').value) / TYPED.length;
}

await review(1000);
const rows = [
  ['A review at depth 1: 1,000 plies, and 5,000', await review(1000), await review(5000)],
  ['A key in a comment: 50 variations, and 5,000', await typing(50), await typing(5000)],
];
printTable(
  ['What', 'Short', 'Long', 'Ratio'],
  rows.map(([what, short, long]) => [
    what,
    `${short.toFixed(0)} ms`,
    `${long.toFixed(0)} ms`,
    (long / short).toFixed(1),
  ]),
);
await browser.close();
