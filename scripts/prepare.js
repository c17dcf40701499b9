// npm runs this before it packs the package or installs it from git. It also runs it after an
// install in the checkout itself, where nothing needs building.

import { isAbsolute, relative } from 'node:path';
import { ROOT } from './lib/shell.js';
import { buildWeb } from './lib/steps.js';

const { INIT_CWD = ROOT, npm_command: command = '' } = process.env;
const route = relative(ROOT, INIT_CWD);
// Between two of Windows's drives there is no relative path.
const isInCheckout = !route.startsWith('..') && !isAbsolute(route);
if (!isInCheckout || ['pack', 'publish', 'run-script', 'run'].includes(command)) await buildWeb();
