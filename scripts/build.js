// npm run build [-- package]

import { buildAll, buildWeb } from './lib/steps.js';

await (process.argv[2] === 'package' ? buildWeb() : buildAll());
