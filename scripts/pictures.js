// npm run pictures: takes the README's picture from the built site.

import { join } from 'node:path';
import { PROGRAMS, setUpPrograms } from './lib/setup.js';
import { fail, find, ROOT, say } from './lib/shell.js';
import { buildSite, SITE } from './lib/steps.js';

const PICTURE = 'docs/site.png';
/** A window this wide has room for the review beside the board. */
const VIEWPORT = { width: 1760, height: 900 };
const TIMEOUT_MS = 300_000;

const IMMORTAL_GAME = `[White "Anderssen"]
[Black "Kieseritzky"]
[Result "1-0"]

1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 7. d3 Nh5 8. Nh4 Qg5 9. Nf5 c6
10. g4 Nf6 11. Rg1 cxb5 12. h4 Qg6 13. h5 Qg5 14. Qf3 Ng8 15. Bxf4 Qf6 16. Nc3 Bc5 17. Nd5 Qxb2
18. Bd6 Bxg1 19. e5 Qxa1+ 20. Ke2 Na6 21. Nxg7+ Kd8 22. Qf6+ Nxf6 23. Be7# 1-0`;
/** This move allows a mate in three, so any network will call it an error. */
const ERROR = 'Na6?';

/** Runs in the page. One thread always gives the same review, and kept storage brings no warning. */
function steadyBrowser() {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
  navigator.storage.persist = async () => true;
  navigator.storage.persisted = async () => true;
}

/** @param {import('playwright-core').Page} page */
async function reviewGame(page) {
  await page.getByRole('checkbox', { name: 'Engine' }).uncheck();
  await page.getByLabel('Game or position to open').fill(IMMORTAL_GAME);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: 'Review this game' }).click();
  await page.locator('.accuracy').first().waitFor();
}

/**
 * Goes to the error, and waits for its arrow, its whole reason and the engine's lines.
 * @param {import('playwright-core').Page} page
 */
async function showReason(page) {
  await page.locator('.moves .move', { hasText: ERROR }).click();
  await page.locator('.arrows .drawn.red').first().waitFor({ state: 'attached' });
  await page.getByRole('region', { name: 'Why' }).getByText('players rated').waitFor();
  await page.getByRole('checkbox', { name: 'Engine' }).check();
  await page.locator('.effort', { hasText: /depth \d\d/ }).waitFor();
}

setUpPrograms(['chromium']);
const executablePath = find(...PROGRAMS.chromium) ?? fail('the picture needs Chromium');
await buildSite();
// These packages may only just have been installed.
const { chromium } = await import('playwright-core');
const { preview } = await import('vite');

const server = await preview({ root: SITE, logLevel: 'warn' });
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({
    viewport: VIEWPORT,
    colorScheme: 'light',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(TIMEOUT_MS);
  await page.addInitScript(steadyBrowser);
  await page.goto(`${server.resolvedUrls?.local[0]}#analyse`);
  await reviewGame(page);
  await showReason(page);
  // The pointer would leave a control highlighted, and a scrolled page would hide the tabs.
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: join(ROOT, PICTURE), animations: 'disabled' });
  say(`Wrote ${PICTURE}`);
} finally {
  await browser.close();
  await server.close();
}
