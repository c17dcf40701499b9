// Larger than the rules themselves, and so loaded only when there are bytes to decode.

import start, { decode } from '#wasm/decoder';

/** In base64, from the build. */
declare const DECODER_MODULE: string;

const started = start({
  module_or_path: Uint8Array.from(atob(DECODER_MODULE), (byte) => byte.charCodeAt(0)),
});

export const decoder: Promise<(bytes: Uint8Array, label?: string) => Uint8Array | undefined> =
  started.then(() => decode);
