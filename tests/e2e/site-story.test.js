// A review's story: its summary, its key moments, its praise and its badges.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drag, square } from '../support/browser.js';
import { readCase } from '../support/programs.js';
import { PHONE, SCHOLARS_MATE, site, visit, visitor } from '../support/site.js';

/** Ann misses a mate with 6. Kxd1, after Bob's 5… Bxd1 allowed it. Her 5. Nxe5 is brilliant. */
const { link, summary } = readCase('site/link-2-story.json');
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const move = (page, text) => page.locator('.moves .move', { hasText: text }).first();
const start = (page) => page.getByRole('button', { name: /key moment/ }).click();

async function assertBadge(page, name, on) {
  const badge = await page.locator(`.badges [part~="${name}"]`).boundingBox();
  const { x, y, width } = await square(page, on).boundingBox();
  const [across, down] = [badge.x + badge.width / 2 - x, badge.y + badge.height / 2 - y];
  assert.ok(across > width / 2 && across < width && down > 0 && down < width / 2, `${name} ${on}`);
}

test('a new review opens with its summary, and its moments lead to an ending', async () => {
  const page = await visit(`${site}#analyse`);
  await page.paste(SCHOLARS_MATE);
  await page.push('Review this game');
  const [{ content }] = await page.stored(([game]) => game?.content.review);
  await page.getByRole('region', { name: 'The story' }).getByText(content.review.summary).waitFor();
  await start(page);
  assert.ok(content.review.keyMoments.includes(5));
  for (const _ of content.review.keyMoments) await page.push('Next');
  await page.says('You solved 0 of');
});

test('a key moment asks before it tells, and outlasts a reload', async () => {
  const page = await visit(site + link);
  await page.says(summary);
  await start(page);
  const panel = page.locator('.tour .panel');
  await panel.getByText('Can you find it').waitFor();
  assert.doesNotMatch(await panel.textContent(), /Nxe5/);
  await drag(page, 'f3', 'e5');
  await panel.getByText(/Only 1 in 12 players/).waitFor();
  await assertBadge(page, 'brilliant', 'e5');
  await page.push('Next');
  await page.push('Next');
  await panel.getByText('Find a better move').waitFor();
  assert.doesNotMatch(await panel.textContent(), /Bxf7/);
  await page.key('Nxd1');
  await panel.getByText('Nxd1 is not it').waitFor();
  await page.reload();
  await panel.getByText('Nxd1 is not it').waitFor();
  await page.push('Show the answer');
  await page.locator('.told', { hasText: 'Kxd1??' }).waitFor();
  await page.push('Show me');
  await square(page, 'd5')
    .and(page.getByLabel(/white knight/))
    .waitFor();
  await page.push('Next');
  await page.says('You solved 1 of 2');
  await page.push('Back to the review');
  await page.locator('.move[aria-current="true"]', { hasText: 'Kxd1' }).waitFor();
});

test("a move's class is a badge on its square, and its better line shows only there", async () => {
  const page = await visit(site + link);
  await page.getByRole('checkbox', { name: 'Engine' }).uncheck();
  const lines = page.locator('.variation:visible');
  await move(page, 'Nxe5!!').click();
  await assertBadge(page, 'brilliant', 'e5');
  assert.equal(await lines.count(), 0);
  await move(page, 'Kxd1??').click();
  await page.push('Flip the board');
  await assertBadge(page, 'blunder', 'd1');
  await lines.getByText('Bxf7+').click();
  assert.deepEqual([await lines.count(), await page.locator('.badges *').count()], [1, 0]);
  await page.getByLabel('Comment').fill('Next time');
  await page.push('First move');
  assert.match(await lines.textContent(), /Next time/);
});

test('the board is as large as in Play', async () => {
  const page = await visit(site + link);
  const widths = async () => {
    const found = [];
    for (const [width, height] of [
      [1280, 720],
      [1280, 800],
      [1440, 900],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      found.push((await page.locator('.board').first().boundingBox()).width);
    }
    return found;
  };
  const inReview = await widths();
  await start(page);
  await page.button('Next').waitFor();
  const inStory = await widths();
  await page.show('Play');
  for (const [index, width] of (await widths()).entries())
    assert.ok(
      Math.min(inReview[index], inStory[index]) >= width,
      `${inReview} ${inStory} ${width}`,
    );
});

test('on a small phone, the board, the sentence and Next share one screen', async () => {
  const page = await visit(site + link, await visitor(SMALL_PHONE));
  const fits = (...selectors) =>
    page.waitForFunction((all) => {
      const boxes = all.map((each) => document.querySelector(each)?.getBoundingClientRect());
      const tops = [...boxes.slice(1).map((box) => box?.top), innerHeight];
      return boxes[0]?.top > -1 && boxes.every((box, index) => box?.bottom < tops[index] + 1);
    }, selectors);
  await fits('.board', '.story-opening');
  await start(page);
  for (let left = 3; left > 0; left--) {
    await fits('.board', '.telling', '.tour .actions');
    if (left !== 2) await page.push('Show the answer').then(() => page.says('The best is'));
    await fits('.board', '.telling', '.tour .actions');
    await page.button('Next').tap();
  }
});
