// `crosier` in Node.

import { startEngine } from '../engine/start.js';
import type { Engine, EngineOptions } from '../engine/types.js';
import { node } from './platform.js';

export { CrosierError } from '../common/error.js';

export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return startEngine(node, options);
}
