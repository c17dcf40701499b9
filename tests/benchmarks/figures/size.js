// The sizes of the downloads.

import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ENGINE_FILES, kilobytes } from '../../support/downloads.js';
import { LITE_FILES, stockfishFile } from './programs.js';

export function* size() {
  const downloads = {
    'The engine: client, Worker, wasm and models': ENGINE_FILES,
    'Of that, the JavaScript': ['index.js'],
    'Stockfish 19 lite: script and wasm': LITE_FILES.map(stockfishFile),
    '`crosier/rules`, with its wasm': ['rules.js', 'crosier-rules.wasm'],
    '`crosier/openings`': ['openings.js'],
  };
  const shown = (size) => size.toLocaleString('en', { maximumFractionDigits: size < 20 ? 1 : 0 });
  const rows = Object.entries(downloads).map(([title, files]) => [
    title,
    ...[brotliCompressSync, gzipSync].map((compress) => shown(kilobytes(files, compress))),
  ]);
  yield { name: 'size', head: ['Download', 'KB with brotli', 'KB with gzip'], rows };
}
