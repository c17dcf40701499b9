#!/usr/bin/env node
// The wasm build on standard input and output, as the native `crosier`.

import { connect } from '../engine/start.js';
import { lines } from './lines.js';
import { node } from './platform.js';

declare const VERSION: string;

const USAGE = `Usage: crosier [COMMAND]... | bench [LIMITS]

With no arguments, speaks UCI and the bot protocol on the standard streams.
Otherwise runs each command to its end, such as "position startpos" "go depth 10"; try "help".`;

async function serve(commands: string[]): Promise<void> {
  const connection = await connect(node, {});
  connection.lineListeners.add((line) => process.stdout.write(`${line}\n`));
  // Whoever closed the output wants to hear no more.
  process.stdout.on('error', () => process.exit());
  connection.closed.onabort = () => {
    const { code, message } = connection.closed.reason;
    if (code !== 'terminated') console.error(`error: ${message}`);
    process.stdout.write('', () => process.exit(code === 'terminated' ? 0 : 1));
  };

  for (const command of commands) {
    connection.post(command);
    await new Promise<void>((resolve) => {
      connection.onIdle = resolve;
    });
  }
  if (commands.length === 0) {
    for await (const line of lines(process.stdin)) connection.post(line);
  }
  connection.post(null);
}

const [first, ...rest] = process.argv.slice(2);
if (first === '--version' || first === '-V') console.log(`crosier ${VERSION}`);
else if (first === '--help' || first === '-h') console.log(USAGE);
else if (first?.startsWith('-') || first === 'match' || first === 'bridge') {
  console.error(`error: ${first} is not known to this build\n\n${USAGE}`);
  process.exitCode = 2;
} else
  await serve(first === 'bench' ? [`bench ${rest.join(' ') || 'suite'}`] : process.argv.slice(2));
