// `crosier/rules` in a browser. Its types serve for Node too.

import { unmoved } from '../common/asset.js';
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
export type { JudgedMove, LiveGame, Rules } from './types.js';

/** Loads the rules alone, without the network. */
export function loadRules(options: { wasmUrl?: string | URL } = {}): Promise<Rules> {
  return startRules(
    fetch,
    () => unmoved(new URL('./crosier-rules.wasm', import.meta.url)),
    options,
  );
}
