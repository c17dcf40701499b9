// The site with 10,000 games, in Chromium: node library.js FILE [--backup]. The file's games are
// repeated as often as it takes, each time with another date, and all become one player's.

import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { PROGRAMS } from '../../scripts/lib/setup.js';
import { find } from '../../scripts/lib/shell.js';
import { serve } from '../support/browser.js';
import { path, scratchFolder } from '../support/programs.js';
import { median, printTable } from './support.js';

const [GAMES, RUNS, PLAY_MS, SETTLING_MS] = [10_000, 5, 15_000, 3000];
const HOUR_MS = 3_600_000;

const folder = scratchFolder();
const file = join(folder, 'games.pgn');
const texts = readFileSync(process.argv[2], 'utf8').split(/^(?=\[Event )/m);
const asMine = (_, index) => {
  const [day, time] = new Date(Date.UTC(2020, 0) + index * HOUR_MS).toISOString().split(/[T.]/);
  const [White, Black] = index % 2 ? ['Ann', `Rival${index}`] : [`Rival${index}`, 'Ann'];
  const tags = { White, Black, UTCDate: day.replaceAll('-', '.'), UTCTime: time };
  const lines = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  const text = texts[index % texts.length].replace(/^\[(White|Black|UTCDate|UTCTime) .*\n/gm, '');
  return text.replace('\n', `\n${lines.join('')}`);
};
writeFileSync(file, Array.from({ length: GAMES }, asMine).join(''));

const site = await serve(path('www/dist'));

/** With a profile, since a private window keeps its database in memory. */
async function newVisitor(name) {
  const options = { executablePath: find(...PROGRAMS.chromium), serviceWorkers: 'block' };
  const context = await chromium.launchPersistentContext(join(folder, name), options);
  context.setDefaultTimeout(0);
  const page = await context.newPage();
  await page.goto(`${site}#games`);
  await page.getByText('Export all', { exact: true }).waitFor();
  return page;
}

let page = await newVisitor('first');
const rows = [];
const push = (name) => page.locator('button', { hasText: name }).click();
/** Playwright's own waiting would search the page at each frame, and slow it. */
const says = (selector, text, polling = 250) =>
  page.waitForFunction(
    ([where, what]) => document.querySelector(where)?.textContent.includes(what),
    [selector, text],
    { polling },
  );

/** The longest of the page's tasks, by the clock and in processor time, which other programs do not lengthen. */
async function longestTask(work) {
  const devtools = await page.context().newCDPSession(page);
  const [tasks, threads] = [[], new Set()];
  devtools.on('Tracing.dataCollected', ({ value }) => {
    for (const event of value) {
      if (event.args?.name === 'CrRendererMain') threads.add(`${event.pid} ${event.tid}`);
      if (event.name === 'RunTask' && event.dur > 1000) tasks.push(event);
    }
  });
  const includedCategories = ['disabled-by-default-devtools.timeline'];
  await devtools.send('Tracing.start', {
    traceConfig: { includedCategories, excludedCategories: ['*'] },
  });
  await work();
  await page.waitForTimeout(1500);
  await devtools.send('Tracing.end');
  const { dataLossOccurred } = await new Promise((resume) =>
    devtools.once('Tracing.tracingComplete', resume),
  );
  if (dataLossOccurred) throw new Error('the trace is not whole');
  const own = tasks.filter(({ pid, tid }) => threads.has(`${pid} ${tid}`));
  const longest = (field) => own.reduce((most, task) => Math.max(most, task[field] ?? 0), 0);
  return ['dur', 'tdur'].map((field) => `${Math.round(longest(field) / 1000)} ms`);
}

/** Of all the browser's processes together. */
async function processorMs() {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** By the clock, or as `work` has timed itself, and in processor time. */
async function timed(work) {
  const [used, started] = [await processorMs(), performance.now()];
  const ms = (await work()) ?? performance.now() - started;
  return [ms, (await processorMs()) - used];
}
const inSeconds = (times) => times.map((ms) => `${(ms / 1000).toFixed(2)} s`).join(' / ');

async function measure(what, work) {
  let figure;
  const longest = await longestTask(async () => {
    figure = await work();
  });
  rows.push([what, figure, longest.join(' / ')]);
  console.error(rows.at(-1).join(' | '));
}
const measureOnce = (what, work) => measure(what, async () => inSeconds(await timed(work)));

async function medians(prepare, work) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await prepare();
    await page.waitForTimeout(SETTLING_MS);
    runs.push(await timed(work));
  }
  return inSeconds([0, 1].map((kind) => median(runs.map((times) => times[kind]))));
}

/** From the click or the key to the frame that shows its result, by the page's clock. */
const timeUntil = (act, argument, text) =>
  page.evaluate(
    async ([source, given, wanted]) => {
      const started = performance.now();
      await new Promise((resume) => {
        const observer = new MutationObserver(() => {
          if (document.querySelector('.found')?.textContent.startsWith(wanted))
            resume(observer.disconnect());
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        new Function(`return ${source}`)()(given);
      });
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return performance.now() - started;
    },
    [`${act}`, argument, text],
  );

/** Steps back and forth through a game against Crosier while its clock runs, and times each frame. */
async function frames() {
  const gaps = await page.evaluate(async (duration) => {
    const [found, end] = [[], performance.now() + duration];
    for (let last = await new Promise(requestAnimationFrame); last < end; ) {
      const key = ['ArrowLeft', 'ArrowRight'][found.length % 60 === 0 ? 0 : 1];
      if (found.length % 30 === 0) dispatchEvent(new KeyboardEvent('keydown', { key }));
      const now = await new Promise(requestAnimationFrame);
      found.push(now - last);
      last = now;
    }
    return found;
  }, PLAY_MS);
  const late = gaps.filter((gap) => gap > 25).length;
  return `${((100 * late) / gaps.length).toFixed(1)}% of frames late`;
}

const megabytes = (name) => `${(statSync(name).size / 1e6).toFixed(0)} MB`;
await measureOnce(`Listing the file, of ${megabytes(file)}`, async () => {
  await page.locator('input[type=file]').setInputFiles(file);
  await says('[aria-labelledby=file-heading]', '10,000 games');
});
await measureOnce('Importing it', async () => {
  await push('Import all');
  await says('.notices', 'Added ');
  await says('.found', '10,000 saved');
});
await push('I am Ann');
await push('Pause');
async function reload() {
  await page.goto(`${site}#play`);
  await page.reload();
  await page.getByText('Start the game').waitFor();
  await page.getByLabel('Loading the engine').waitFor({ state: 'detached' });
}
const openGames = () => document.querySelector('[href="#games"]').click();
await measure('Opening Games, first after a reload', () =>
  medians(reload, () => timeUntil(openGames, null, '10,000 saved')),
);
const type = (text) => {
  const field = Object.assign(document.querySelector('[type=search]'), { value: text });
  field.dispatchEvent(new Event('input'));
};
await measure('Searching them', () =>
  medians(
    () => timeUntil(type, 'nobody', '0 of'),
    () => timeUntil(type, 'ann rival99', '111 of'),
  ),
);

await page.getByRole('link', { name: 'Play' }).click();
await page.locator('.options summary').click();
await page.getByLabel('Clock').selectOption('30+0');
await push('Start the game');
await page.getByLabel('Type a move').pressSequentially('e4\n');
await page.locator('.move').nth(1).waitFor();
await measure('Playing, with no reviews', frames);
for (const name of ['Games', 'Play']) {
  await page.getByRole('link', { name }).click();
  if (name === 'Games') await push(/Resume|Review them/);
}
await page.locator('.move').first().waitFor();
await measure('Playing while reviews run', frames);

if (process.argv.includes('--backup')) {
  const backup = join(folder, 'backup.crosier');
  await page.getByRole('link', { name: 'Games' }).click();
  await push('Pause');
  await measureOnce('Backing up', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), push('Back up')]);
    await download.saveAs(backup);
  });
  await page.context().close();
  page = await newVisitor('second');
  await measureOnce(`Restoring that, of ${megabytes(backup)}`, async () => {
    await page.locator('input[type=file]').setInputFiles(backup);
    await says('.notices', 'Restored 10,001 games');
  });
}
printTable(['What', 'By the clock / in processor time', 'The longest task, likewise'], rows);
await page.context().close();
