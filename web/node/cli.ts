#!/usr/bin/env node
// The wasm build on standard input and output, as the native `crosier`.

import type { Connection } from '../engine/connection.js';
import { connect } from '../engine/start.js';
import { lines } from './lines.js';
import { node } from './platform.js';
import { reviewCommand } from './review.js';

declare const VERSION: string;

/** Input is read at most this many lines ahead of the engine. */
const MAX_BACKLOG = 64;

const NATIVE_COMMANDS = ['match', 'rate', 'play', 'analyse', 'analyze', 'bridge'];

const USAGE = `Usage: crosier [COMMAND]... | bench [LIMITS] | review [OPTION]... [FILE]...

With no arguments, speaks UCI and the bot protocol on the standard streams.
Otherwise runs each command to its end, such as "position startpos" "go depth 10"; try "help".
"review" annotates the games of a PGN file; try "review --help".`;

async function serve(commands: string[]): Promise<void> {
  const connection = await connect(node, {});
  // While the output is not read, the search and the input wait instead of filling memory.
  const pause = (isPaused: boolean) => connection.post({ id: 0, call: { pause: isPaused } });
  connection.lineListeners.add((line) => {
    const wasFull = process.stdout.writableNeedDrain;
    if (!process.stdout.write(`${line}\n`) && !wasFull) pause(true);
  });
  process.stdout.on('drain', () => pause(false));
  // The reader has closed the output, so there is nothing left to do.
  process.stdout.on('error', () => process.exit());
  connection.closed.onabort = () => {
    const { code, message } = connection.closed.reason;
    if (code !== 'terminated') console.error(`error: ${message}`);
    const hasFailed = code !== 'terminated' || (commands.length > 0 && connection.hasFailed);
    process.stdout.write('', () => process.exit(hasFailed ? 1 : 0));
  };

  for (const command of commands) {
    connection.post(command);
    await new Promise<void>((resolve) => {
      connection.onIdle = resolve;
    });
  }
  if (commands.length === 0) {
    for await (const line of lines(process.stdin)) {
      connection.post(line);
      await roomForInput(connection);
    }
  }
  connection.post(null);
}

async function roomForInput(connection: Connection): Promise<void> {
  while (connection.backlog > MAX_BACKLOG) {
    await new Promise<void>((resolve) => {
      connection.onHeard = resolve;
    });
  }
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableNeedDrain) await new Promise((resolve) => stream.once('drain', resolve));
  }
}

const [first, ...rest] = process.argv.slice(2);
if (first === '--version' || first === '-V') console.log(`crosier ${VERSION}`);
else if (first === '--help' || first === '-h') console.log(USAGE);
else if (first === 'review') await reviewCommand(rest);
else if (first && (first.startsWith('-') || NATIVE_COMMANDS.includes(first))) {
  console.error(`error: ${first} is not known to this build\n\n${USAGE}`);
  process.exitCode = 2;
} else
  await serve(first === 'bench' ? [`bench ${rest.join(' ') || 'suite'}`] : process.argv.slice(2));
