// What a page really looks like, after the browser has changed its colours.

/** Takes a screenshot, and gives the colour at a point of an element, in shares of its box. */
export async function photograph(page) {
  const png = (await page.screenshot()).toString('base64');
  const canvas = await page.evaluateHandle(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return context;
  }, png);
  return async (locator, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = await locator.boundingBox();
    const read = (context, point) => [...context.getImageData(...point, 1, 1).data.slice(0, 3)];
    return canvas.evaluate(read, [x + across * width, y + down * height]);
  };
}

export const brightness = ([red, green, blue]) => (red + green + blue) / 3;

/** Windows' high contrast in both themes, and Chromium's automatic dark mode under both preferences. */
export const RECOLOURINGS = ['dark', 'light'].flatMap((colorScheme) => [
  {
    name: `${colorScheme} high contrast`,
    apply: (page) => page.emulateMedia({ forcedColors: 'active', colorScheme }),
  },
  {
    name: `automatic dark mode, preferring ${colorScheme}`,
    async apply(page) {
      await page.emulateMedia({ colorScheme });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    },
  },
]);
