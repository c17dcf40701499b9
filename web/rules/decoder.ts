// The decoder of text encodings. It is larger than the rules, so it loads only when there are bytes.

import start, { decode } from '#wasm/decoder';

/** The build sets this to the wasm module, in base64. */
declare const DECODER_MODULE: string;

const started = start({
  module_or_path: Uint8Array.from(atob(DECODER_MODULE), (byte) => byte.charCodeAt(0)),
});

export const decoder: Promise<(bytes: Uint8Array, label?: string) => Uint8Array | undefined> =
  started.then(() => decode);
