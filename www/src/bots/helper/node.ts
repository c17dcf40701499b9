// Runs a saved bot under Node, on the standard streams.

import { createInterface } from 'node:readline';
import { loadRules } from 'crosier/rules';
import { interpreterFor } from './protocol.js';

/** `botUrl` is the saved file, which calls this on its last line. */
export async function serve(botUrl: string, wasmUrl: string): Promise<void> {
  process.on('uncaughtException', fail);
  const obey = interpreterFor(await import(botUrl), await loadRules({ wasmUrl }), process.exit);
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = await obey(line);
    if (reply) process.stdout.write(`${reply}\n`);
  }
  process.exit();
}

/** The helper's own frames are left out, since each would quote its whole source as its address. */
function fail(error: Error): void {
  const lines = String(error?.stack ?? error).split('\n');
  console.error(lines.filter((line) => !line.includes('data:text/javascript')).join('\n'));
  process.exit(1);
}
