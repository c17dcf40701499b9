// The explorer with 10,000 games stored, in Chromium: node explorer.js GAMES.pgn [LOOK_MS]. One player
// has White in all of them. It follows the commonest moves, and looks at each position for that long.
// It times each answer, and compares it with python-chess.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadRules } from 'crosier/rules';
import { chromium } from 'playwright-core';
import { PROGRAMS, setUpPythonChess } from '../../scripts/lib/setup.js';
import { find } from '../../scripts/lib/shell.js';
import { serve } from '../support/browser.js';
import { output, path, scratchFolder } from '../support/programs.js';
import { median, printTable } from './support.js';

const GAMES = 10_000;
const PLIES = 10;
const FIRST_MOVES = ['e4', 'd4', 'Nf3'];

const [source, lookMs = 1000] = process.argv.slice(2);
const rules = await loadRules();
const folder = scratchFolder();
const file = join(folder, 'games.pgn');
const texts = readFileSync(source, 'utf8')
  .split(/^(?=\[Event )/m)
  .slice(0, GAMES);
const asAnns = (text, index) =>
  text
    .replace(/^\[(White|Black) .*\n/gm, '')
    .replace('\n', `\n[White "Ann"]\n[Black "Rival${index}"]\n`);
const pgn = texts.map(asAnns).join('');
writeFileSync(file, pgn);
setUpPythonChess();
const counting = ['python3', path('tests/support/python/count_moves.py'), '40'];
const expected = JSON.parse(output(counting, { input: pgn }));
const talliesIn = ({ fen }) => expected[fen.split(' ', 4).join(' ')];

const site = await serve(path('www/dist'));
const options = { executablePath: find(...PROGRAMS.chromium), serviceWorkers: 'block' };
const context = await chromium.launchPersistentContext(join(folder, 'profile'), options);
context.setDefaultTimeout(0);
const page = await context.newPage();
const push = (name) => page.locator('button', { hasText: name }).click();
await page.goto(`${site}#games`);
await page.locator('input[type=file]').setInputFiles(file);
await push('Import all');
await page.waitForFunction(
  () => document.querySelector('.notices')?.textContent.includes('Added '),
  null,
  { polling: 500 },
);
await push('I am Ann');
await push('Pause');
await page.getByRole('link', { name: 'Analyse' }).click();
await page.getByText('Explorer and repertoire').click();
await page.locator('.explorer-moves[aria-busy="false"] td[title]').first().waitFor();

/** Plays a row's move. Returns the times until the counts and then the chances are in the page, and the rows. */
async function play(san) {
  const box = document.querySelector('.explorer-moves');
  const sanOf = (row) => row.querySelector('b').textContent.replace(/[?!]/g, '');
  const rows = () => [...box.querySelectorAll('tbody tr')];
  const change = () =>
    new Promise((resume) => {
      const observer = new MutationObserver(() => resume(observer.disconnect()));
      observer.observe(box, { subtree: true, childList: true, attributes: true });
    });
  const started = performance.now();
  const changed = change();
  rows()
    .find((row) => sanOf(row) === san)
    .querySelector('button')
    .click();
  await changed;
  box.getBoundingClientRect();
  const counted = performance.now() - started;
  while (box.ariaBusy === 'true') await change();
  const predicted = performance.now() - started;
  const shown = rows().flatMap((row) => {
    const { title, textContent } = row.cells[2];
    return title ? [[sanOf(row), `${textContent.split(' ')[0].replace(',', '')}: ${title}`]] : [];
  });
  return { counted, predicted, shown: Object.fromEntries(shown) };
}

const runs = [];
for (const first of FIRST_MOVES) {
  const game = rules.newGame();
  await push('New');
  await page.locator('.explorer-moves[aria-busy="false"]').waitFor();
  for (let san = first; game.history.length < PLIES; ) {
    game.play(san);
    await page.waitForTimeout(Number(lookMs));
    runs.push(await page.evaluate(play, san));
    const tallies = Object.entries(talliesIn(game))
      .map(([uci, tally]) => ({ ...tally, san: rules.play({ fen: game.fen }, uci).san }))
      .sort((a, b) => b.games - a.games);
    const words = ({ san, games, won, drawn, lost }) => [
      san,
      `${games}: ${won} won, ${drawn} drawn, ${lost} lost`,
    ];
    assert.deepEqual(runs.at(-1).shown, Object.fromEntries(tallies.map(words)), game.fen);
    san = tallies[0].san;
  }
}
await context.close();
const row = (name, key) => {
  const times = runs.map((run) => run[key]);
  return [name, ...[median(times), Math.max(...times)].map((ms) => `${Math.round(ms)} ms`)];
};
printTable(
  ['From the click to', 'Median', 'Slowest'],
  [row('The counts', 'counted'), row('The chances', 'predicted')],
);
console.log(`All counts and results agree with python-chess, in ${runs.length} positions.`);
process.exit();
