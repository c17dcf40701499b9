import { analyse } from 'chardet';
import { CrosierError } from '../error.js';

const MAX_BYTES = 128 * 2 ** 20;
const SAMPLE_BYTES = 32_768;

export async function toText(
  source: string | Uint8Array | Blob,
  encoding?: string,
): Promise<string> {
  const isBlob = source instanceof Blob;
  if (!isBlob && typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    throw new CrosierError('bad-pgn', 'the PGN should be a string, a Uint8Array or a Blob');
  }
  if ((isBlob ? source.size : source.length) > MAX_BYTES) {
    throw new CrosierError('too-large', `the PGN is larger than ${MAX_BYTES / 2 ** 20} MiB`);
  }
  if (typeof source === 'string') return source;
  const bytes = isBlob ? new Uint8Array(await source.arrayBuffer()) : source;
  // Node 20 reads Windows-1252 as Latin-1, unless it is streaming.
  return decoderFor(encoding ?? detect(bytes)).decode(bytes, { stream: true });
}

/** Prose can score higher in Latin-1 than a few accents do in UTF-8, though those are no accident. */
function detect(bytes: Uint8Array): string | undefined {
  const matches = analyse(sample(bytes));
  return (
    matches.find(({ name, confidence }) => name === 'UTF-8' && confidence >= 80) ?? matches[0]
  )?.name;
}

/** Detection reads 2 MB a second, so it gets only the part where the file stops being ASCII. */
function sample(bytes: Uint8Array): Uint8Array {
  // On megabytes, `findIndex` would hold up the page.
  let ascii = 0;
  while (ascii < bytes.length && bytes[ascii] < 128) ascii++;
  const start = ascii < bytes.length ? Math.max(0, ascii - SAMPLE_BYTES / 8) : 0;
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

function decoderFor(encoding?: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch (cause) {
    throw new CrosierError('bad-option', `the encoding ${encoding} is not supported`, { cause });
  }
}
