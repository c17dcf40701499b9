// `crosier/rules` in Node.

import { startRules } from '../rules/rules.js';
import type { Rules } from '../rules/types.js';
import { get } from './files.js';

export function loadRules(options: { wasmUrl?: string | URL } = {}): Promise<Rules> {
  return startRules(get, () => new URL('./crosier-rules.wasm', import.meta.url), options);
}
