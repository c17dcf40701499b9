/** Before version 8, Vite's dev server moves a package's code but leaves its files behind. */
export function assetUrl(url: URL): string {
  return String(url).replace(
    '/node_modules/.vite/deps/crosier',
    '/node_modules/crosier/web/dist/crosier',
  );
}
