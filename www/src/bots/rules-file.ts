import wasmAddress from 'crosier/crosier-rules.wasm?url';
import { fromUint8Array } from 'js-base64';

let known: string | undefined;

/** The rules' wasm file as a `data:` address, for bots, which run where they cannot download it. */
export async function rulesFile(): Promise<string> {
  if (known) return known;
  const response = await fetch(wasmAddress);
  if (!response.ok) throw new Error(`the rules could not be downloaded (${response.status})`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  known = `data:application/wasm;base64,${fromUint8Array(bytes)}`;
  return known;
}
