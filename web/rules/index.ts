// `crosier/rules` in a browser. Its types serve for Node too.

import { assetUrl } from '../common/asset.js';
import { startRules } from './rules.js';
import type { Rules } from './types.js';

export type {
  Game,
  GameMove,
  Motif,
  Move,
  MoveInput,
  Outcome,
  Role,
  Side,
  Tags,
} from '../common/types.js';
export type { JudgedMove, LiveGame, Premoves, Rules } from './types.js';

/**
 * Loads the rules without the engine. `wasmUrl` is the address of `crosier-rules.wasm`, if it is
 * not beside this module.
 */
export function loadRules(options: { wasmUrl?: string | URL } = {}): Promise<Rules> {
  return startRules(
    fetch,
    () => assetUrl(new URL('./crosier-rules.wasm', import.meta.url)),
    options,
  );
}
