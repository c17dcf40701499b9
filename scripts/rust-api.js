// npm run rust-api: records the crate's public API, after a change that is meant.

import { writeFileSync } from 'node:fs';
import { listRustApi, SNAPSHOT } from './lib/rust-api.js';

writeFileSync(SNAPSHOT, await listRustApi());
