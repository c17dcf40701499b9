import { readFile } from 'node:fs/promises';
import type { Fetch } from '../common/download.js';

/** Reads a path or a `file:` URL from the disk, and fetches any other address. */
export const get: Fetch = async (url, init) => {
  if (/^(https?|data|blob):/.test(String(url))) return fetch(url, init);
  return new Response(await readFile(String(url).startsWith('file:') ? new URL(url) : url));
};
