import { CrosierError } from '../common/error.js';

export const MAX_PGN_BYTES = 128 * 2 ** 20;
const HEAD_LENGTH = 1024;
/** Binary data has a control character before any tag or comment, and no UTF-16 byte order mark. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const BINARY = /^(?!\xff\xfe|\xfe\xff)[^[{]*[\x01-\x08\x0e-\x19\x1c-\x1f]/;

export async function toUtf8(
  source: string | Uint8Array | Blob,
  encoding?: string,
): Promise<Uint8Array> {
  const isBlob = source instanceof Blob;
  if (!isBlob && typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    throw new CrosierError('bad-pgn', 'the PGN should be a string, a Uint8Array or a Blob');
  }
  if ((isBlob ? source.size : source.length) > MAX_PGN_BYTES) {
    throw new CrosierError('too-large', `the PGN is larger than ${MAX_PGN_BYTES / 2 ** 20} MiB`);
  }
  const content = isBlob ? new Uint8Array(await source.arrayBuffer()) : source;
  const head = content.slice(0, HEAD_LENGTH);
  if (BINARY.test(typeof head === 'string' ? head : String.fromCharCode(...head))) {
    throw new CrosierError(
      'bad-pgn',
      'it is no PGN, but an archive, a picture or other binary data',
    );
  }
  if (typeof content === 'string') return new TextEncoder().encode(content);
  const decode = await import('./decoder.js').then(({ decoder }) => decoder).catch(cannotLoad);
  const text = decode(content, encoding?.toString());
  if (!text) throw new CrosierError('bad-option', `the encoding ${encoding} is not supported`);
  return text;
}

function cannotLoad(cause: unknown): never {
  throw new CrosierError('load-failed', 'the decoder of text did not load', { cause });
}
