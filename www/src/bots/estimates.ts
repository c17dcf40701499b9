import wasmAddress from '#rating.wasm?url';
import start from '#wasm/rating';

/** Loads the wasm file that `ladder.ts` needs. */
export async function startEstimates(): Promise<void> {
  await start({ module_or_path: wasmAddress });
}
