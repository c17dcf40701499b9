import BROWSERS from '../browsers.json' with { type: 'json' };
import { CrosierError } from './error.js';

const STALL_MS = 30_000;
const WASM_TYPE = 'application/wasm';

/** A wasm module with one SIMD instruction, which tests whether the browser supports SIMD. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** Gets a file: `fetch`, or in Node something that also reads the disk. */
export type Fetch = (url: string | URL, init: { signal: AbortSignal }) => Promise<Response>;

/** Compiles a wasm file as it arrives, whatever type its server gives it. */
export async function compile(
  get: Fetch,
  url: string | URL,
  onProgress?: (loadedBytes: number) => void,
): Promise<WebAssembly.Module> {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
    const oldest = Object.entries(BROWSERS).map((browser) => browser.join(' '));
    const advice = `use ${oldest.join(', ')} or later`;
    throw new CrosierError('unsupported', `this browser has no WebAssembly SIMD: ${advice}`);
  }
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(new Error('the download stalled')), STALL_MS);
  let timer = watch();
  let loaded = 0;
  const counter = new WritableStream<Uint8Array>({
    write(chunk) {
      clearTimeout(timer);
      timer = watch();
      loaded += chunk.length;
      onProgress?.(loaded);
    },
  });
  try {
    const response = await get(url, { signal: stall.signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const counting = response.clone().body?.pipeTo(counter, { signal: stall.signal });
    const [module] = await Promise.all([WebAssembly.compileStreaming(asWasm(response)), counting]);
    return module;
  } catch (cause) {
    stall.abort();
    const advice = 'Check that the file is served there, or give its address as wasmUrl';
    throw new CrosierError('load-failed', `cannot load ${url} (${cause}). ${advice}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** A browser caches compiled code only for the original response, so that is used if its type is right. */
function asWasm(response: Response): Response {
  if (response.headers.get('content-type') === WASM_TYPE) return response;
  return new Response(response.body, { headers: { 'content-type': WASM_TYPE } });
}
