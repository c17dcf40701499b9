// Where `<crosier-game>` gets its game.

import { CrosierError } from '../client/error.js';
import type { Game, Rules } from '../client/rules/types.js';

const PATIENCE_MS = 60_000;

export async function download(url: string): Promise<string | Uint8Array> {
  let bytes: Uint8Array;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new CrosierError('load-failed', `cannot load ${url} (${cause})`, { cause });
  }
  // Bytes would load the decoder, which is larger than all the rest, and UTF-8 needs none.
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? bytes : text;
}

/** A page indents its text, which is no part of the PGN. */
export const unindented = (text: string): string => text.replace(/^[ \t]+/gm, '');

/** Absent if there is none. */
export async function firstGame(rules: Rules, pgn: string | Uint8Array): Promise<Game | undefined> {
  for await (const listed of rules.readPgn(pgn)) return listed.read();
}
