// Packs text for links and for backups of version 1: UTF-8, zlib (which has a checksum) and base64url.

import { fromUint8Array, toUint8Array } from 'js-base64';

const inMiB = (bytes: number) => `${bytes / 2 ** 20} MiB`;

export async function pack(text: string, maxBytes: number): Promise<string> {
  const bytes = new Blob([text]);
  if (bytes.size > maxBytes) throw new Error(`it is too large, at over ${inMiB(maxBytes)}`);
  const packed = new Response(bytes.stream().pipeThrough(new CompressionStream('deflate')));
  return fromUint8Array(new Uint8Array(await packed.arrayBuffer()), true);
}

export async function unpack(packed: string, maxBytes: number): Promise<string> {
  try {
    const stream = new Blob([toUint8Array(packed).slice()]).stream();
    const bytes = stream.pipeThrough(new DecompressionStream('deflate'));
    return await new Response(bytes.pipeThrough(limit(maxBytes))).text();
  } catch (cause) {
    throw new Error(`it is damaged, cut short, or holds more than ${inMiB(maxBytes)}`, { cause });
  }
}

function limit(maxBytes: number): TransformStream<BufferSource, BufferSource> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      size += chunk.byteLength;
      if (size > maxBytes) throw new Error('it is too large');
      output.enqueue(chunk);
    },
  });
}
