// What the recipes of the docs must do, in whatever framework they are written.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { drag } from './browser.js';

/** Writes a set of pieces that are plain squares of ivory and navy, and returns its address. */
export function writePiecesInto(folder) {
  mkdirSync(join(folder, 'pieces'), { recursive: true });
  for (const [color, fill] of Object.entries({ w: 'ivory', b: 'navy' })) {
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="${fill}"/></svg>`;
    for (const role of 'KQRBNP') writeFileSync(join(folder, `pieces/${color}${role}.svg`), picture);
  }
  return '/pieces/{piece}.svg';
}

const logs = (page, pattern) =>
  page.waitForEvent('console', (message) => pattern.test(message.text()));

async function solvePuzzle(page) {
  await page.getByText('White to move').waitFor();
  await drag(page, 'b3', 'g8');
  await page.getByText('Now answer').waitFor();
  await Promise.all([logs(page, /^Solved by Nf7#$/), drag(page, 'h6', 'f7')]);
}

async function readGame(page) {
  assert.equal(await page.locator('[aria-current]').textContent(), '5. Nxe5!');
}

export async function analyse(page) {
  await page.locator('.line').nth(2).waitFor();
  await drag(page, 'd2', 'd4');
  await page.getByRole('textbox', { name: 'Comment' }).pressSequentially('Solid');
  await drag(page, 'd7', 'd5');
  const [pgn, ply] = await page.locator('crosier-game').evaluate(({ pgn, ply }) => [pgn, ply]);
  assert.match(pgn, /1\. e4 \(1\. d4 { Solid } 1\.\.\. d5\) 1\.\.\. e5/);
  assert.equal(ply, 2);
  // A framework's recipe shows the state that it keeps.
  for (const shown of await page.locator('pre').all()) await shown.getByText('d5').waitFor();
}

async function takeLesson(page) {
  await page.getByText('Finde den Zug für Weiß.').waitFor();
  assert.equal(
    await page.locator('[data-square="f3"] image').getAttribute('href'),
    '/pieces/wN.svg',
  );
  await drag(page, 'h2', 'h3');
  await page.getByText('Zu langsam').waitFor();
  await page.getByRole('button', { name: 'Noch einmal' }).click();
  await drag(page, 'f3', 'e5');
  await page.getByText('Sxe5 ist richtig.').waitFor();
}

async function playAndReview(page) {
  await page.locator('.movable').first().waitFor();
  assert.deepEqual(await page.getByRole('timer').allTextContents(), ['3:00', '3:00']);
  await drag(page, 'e2', 'e4');
  await page.locator('.clock.white.running').waitFor();
  for (const name of ['Resign', 'Really resign?']) await page.getByRole('button', { name }).click();
  const review = page.getByRole('button', { name: 'Review' });
  await Promise.all([logs(page, /^Accuracy \d/), review.click()]);
  await page.getByText(/^Accuracy: White \d+%/).waitFor();
}

/** Each takes a page that shows its recipe. They are in the order of `docs/recipes.md`. */
export const RECIPE_CHECKS = [solvePuzzle, readGame, analyse, takeLesson, playAndReview];
