// `crosier` in a browser. Its types serve for Node too.

import { browser } from './browser/platform.js';
import { startEngine } from './start.js';
import type { Engine, EngineOptions } from './types.js';

export { CrosierError } from '../common/error.js';
export type { Explanation, Judgement, Merit, Position, Reason, Score } from '../common/types.js';
export type * from './types.js';

/** Loads the engine into a Worker of its own. Rejects with a `CrosierError` if that fails. */
export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return startEngine(browser, options);
}
