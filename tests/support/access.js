import assert from 'node:assert/strict';
import axe from 'axe-core';

/** Enters each view of a tour in turn. It must fit the window, and pass axe in both themes. */
export async function assertAccessible(page, tour) {
  await page.evaluate(axe.source);
  for (const [view, enter] of Object.entries(tour)) {
    await enter(page);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => axe.run());
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      assert.deepEqual(found, [], `${view}, ${colorScheme}`);
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, page.viewportSize().width, view);
  }
}
