// Where `<crosier-game>` gets its game.

import { CrosierError } from '../common/error.js';
import type { Game } from '../common/types.js';
import type { Rules } from '../rules/types.js';

const TIMEOUT_MS = 60_000;
/** The elements that break a line. The browser cannot be asked, since it never lays out a tag's children. */
const LINE_BREAKERS =
  'br, hr, p, div, pre, blockquote, section, li, dt, dd, td, th, h1, h2, h3, h4, h5, h6';
/** This marks a line break, since HTML's parser never leaves it in a text. */
const BREAK = '\0';

export async function download(url: string): Promise<string | Uint8Array> {
  let bytes: Uint8Array;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new CrosierError('load-failed', `cannot load ${url} (${cause})`, { cause });
  }
  // Valid UTF-8 is returned as text, because bytes would make `readPgn` load its large decoder.
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? bytes : text;
}

/** The text of a tag, as a page would break it into lines. Its indentation is no part of the PGN. */
export function writtenIn(element: Element): string {
  const lines = textOf(element).split(BREAK);
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
    .replace(/^[ \t]+/gm, '');
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(textOf).join('');
  return node instanceof Element && node.matches(LINE_BREAKERS) ? BREAK + text + BREAK : text;
}

export async function firstGame(rules: Rules, pgn: string | Uint8Array): Promise<Game | undefined> {
  for await (const listed of rules.readPgn(pgn)) return listed.read();
}
