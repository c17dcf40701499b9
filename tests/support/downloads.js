import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { path } from './programs.js';

export const ENGINE_FILES = ['index.js', 'crosier.wasm'];

function withImports(file) {
  const imports = [...readFileSync(file, 'latin1').matchAll(/(?:from|import)"(\.\/[\w-]+\.js)"/g)];
  return [file, ...imports.flatMap(([, name]) => withImports(join(dirname(file), name)))];
}

/** Of these files and of what they import, by default with brotli. A bare name is the package's. */
export function kilobytes(names, compress = brotliCompressSync) {
  const files = new Set(names.flatMap((name) => withImports(resolve(path('web/dist'), name))));
  const sizes = [...files].map((file) => compress(readFileSync(file)).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}
