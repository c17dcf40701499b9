import { buildAll } from './lib/steps.js';

await buildAll();
