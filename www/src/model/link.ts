// Positions and games in a URL's fragment, which no server sees. `docs/site.md` gives the format.

import type { Game } from 'crosier/rules';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { gameFrom, listGames, readFen, type Start } from './reading.js';
import { rules } from './rules.js';

const VERSION = '1';
const MAX_PGN_BYTES = 2 ** 21;

export const isLink = (fragment: string): boolean => fragment.startsWith('#v=');

export function positionLink({ fen, chess960 }: Start): string {
  return `#v=${VERSION}${chess960 ? '&variant=chess960' : ''}&fen=${fen.replaceAll(' ', '_')}`;
}

export async function gameLink(game: Game): Promise<string> {
  const packed = await transform(rules.writePgn(game), new CompressionStream('deflate'));
  return `#v=${VERSION}&game=${fromUint8Array(packed, true)}`;
}

/** Throws, with the cause, if the link is damaged. */
export async function readLink(fragment: string): Promise<Game> {
  const fields = new URLSearchParams(fragment.slice(1));
  const [fen, game] = [fields.get('fen'), fields.get('game')];
  if (fields.get('v') !== VERSION) throw new Error('it is damaged, or from a later version');
  if (fen !== null) {
    // A shortened FEN would pass for another position.
    if (fen.split('_').length !== 6) throw new Error('it is damaged or cut short');
    return gameFrom(readFen(fen.replaceAll('_', ' '), fields.get('variant') === 'chess960'));
  }
  return (await listGames(await unpack(game ?? '')))[0].read();
}

async function unpack(text: string): Promise<string> {
  try {
    const bytes = await transform(toUint8Array(text).slice(), new DecompressionStream('deflate'));
    return new TextDecoder().decode(bytes);
  } catch (cause) {
    throw new Error('it is damaged, cut short, or holds more than 2 MiB', { cause });
  }
}

async function transform(data: BlobPart, stream: GenericTransformStream): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_PGN_BYTES) throw new Error('it is too large for a link');
      output.enqueue(chunk);
    },
  });
  const result = new Blob([data]).stream().pipeThrough(stream).pipeThrough(limit);
  return new Uint8Array(await new Response(result).arrayBuffer());
}
