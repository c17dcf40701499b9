// The arguments that `npm run figures` and `npm run refit` share.

import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fail } from '../../../scripts/lib/shell.js';

/** The chosen names, in the order of `known`, and the options that each benchmark takes. */
export function readCommandLine(known) {
  const { values, positionals } = parseArgs({
    options: {
      share: { type: 'string', default: '1' },
      processor: { type: 'string', default: cpus()[0].model.trim() },
    },
    allowPositionals: true,
  });
  const [folder, ...names] = positionals;
  // npm runs a script in the project's root, and not where it was called.
  const data = (file) => resolve(process.env.INIT_CWD ?? '', folder, file);
  if (!folder || !existsSync(data('')))
    fail('first name the folder of public data, which docs/performance.md describes');
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) fail(`there is no ${unknown}; choose from: ${known.join(' ')}`);
  const share = Number(values.share);
  if (!(share > 0 && share <= 1)) fail('--share should be above 0, and at most 1');
  const scaled = (count) => Math.ceil(count * share);
  return {
    names: known.filter((name) => names.length === 0 || names.includes(name)),
    options: { data, scaled, share, isTrial: share < 1, processor: values.processor },
  };
}
