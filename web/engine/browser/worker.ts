// The Worker that `createEngine` starts.

import { boot } from '../worker/boot.js';
import { spawnHelper } from './spawn.js';

self.onmessage = ({ data }) => boot(data, self, self.crossOriginIsolated ? spawnHelper : undefined);
