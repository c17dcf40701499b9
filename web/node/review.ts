// `crosier review`: PGN in, and annotated PGN or JSON out.

import { createReadStream } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { CrosierError } from '../common/error.js';
import { checkCount } from '../common/input.js';
import type { Game, Tags } from '../common/types.js';
import { checkElo, checkLimits } from '../engine/limits.js';
import type { AnnotateOptions, Engine } from '../engine/types.js';
import { MAX_PGN_BYTES } from '../rules/text.js';
import type { Rules } from '../rules/types.js';
import { createEngine } from './index.js';
import { Progress } from './progress.js';
import { loadRules } from './rules.js';

const USAGE = `Usage: crosier review [OPTION]... [FILE]...

Writes the games of PGN files, or of standard input, with scores, marks, reasons and better lines.

  --nodes N, --depth N, --movetime MS   A limit for each position. With none, errors get the most
  --elo N                               The players' rating, for praise. By default, the Elo tags
  --replace-scores                      Write over the scores that a game has. By default they stay
  --json                                Write each game's review as a line of JSON, in place of PGN
  --threads N                           How many cores to use. By default, one for each game, up to all
  --encoding NAME                       The files' encoding, if it is guessed wrongly`;

const MAX_THREADS = 32;
const TEXT = { type: 'string' } as const;
const OPTIONS = {
  nodes: TEXT,
  depth: TEXT,
  movetime: TEXT,
  elo: TEXT,
  threads: TEXT,
  encoding: TEXT,
  'replace-scores': { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

interface Settings {
  files: string[];
  options: AnnotateOptions;
  threads?: number;
  encoding?: string;
  json?: boolean;
  help?: boolean;
}

interface Entry {
  /** The game's name in messages. */
  name: string;
  read(): Game;
}

/** Sets the exit code: 1 if a game or a file was left out, and 2 for faulty arguments. */
export async function reviewCommand(args: string[]): Promise<void> {
  let settings: Settings;
  try {
    settings = readArguments(args);
  } catch (error) {
    process.exitCode = 2;
    return console.error(`error: ${(error as Error).message}\n\n${USAGE}`);
  }
  if (settings.help) return console.log(USAGE);
  // A closed output ends the run. It is no error if the reader has simply stopped reading.
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE') complain('the output', new Error(message));
    process.exit();
  });
  const rules = await loadRules();
  await annotateAll(await list(rules, settings), rules, settings);
}

function readArguments(args: string[]): Settings {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [nodes, depth, movetime, elo, threads] = (
    ['nodes', 'depth', 'movetime', 'elo', 'threads'] as const
  ).map((name) => (values[name] === undefined ? undefined : Number(values[name])));
  if (positionals.length === 0 && process.stdin.isTTY && !values.help) {
    throw new Error('name a PGN file');
  }
  return {
    ...values,
    files: positionals.length > 0 ? positionals : ['-'],
    options: {
      ...checkLimits({ nodes, depth, movetime }),
      elo: elo === undefined ? undefined : checkElo(elo),
      replaceScores: values['replace-scores'],
    },
    threads: checkCount('threads', threads, 1),
  };
}

async function list(rules: Rules, { files, encoding }: Settings): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const file of files) {
    const source = file === '-' ? 'standard input' : file;
    try {
      const bytes = await bytesOf(file === '-' ? process.stdin : createReadStream(file));
      let count = 0;
      for await (const { tags, read } of rules.readPgn(bytes, { encoding })) {
        entries.push({ name: `${source}, game ${++count}${players(tags)}`, read });
      }
      if (count === 0) throw new Error('it holds no game');
    } catch (error) {
      complain(source, error);
    }
  }
  return entries;
}

/** Reads a stream, but stops just past the size that `readPgn` refuses. */
async function bytesOf(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_PGN_BYTES) break;
  }
  return Buffer.concat(chunks);
}

function players({ White = '?', Black = '?' }: Tags): string {
  return White === '?' && Black === '?' ? '' : ` (${White} - ${Black})`;
}

/** Reviews games side by side. One thread for each game wastes no work, and gives repeatable results. */
async function annotateAll(entries: Entry[], rules: Rules, settings: Settings): Promise<void> {
  const cores = Math.min(settings.threads ?? availableParallelism(), MAX_THREADS);
  const engineCount = Math.min(entries.length, cores);
  const threads = settings.threads ? Math.floor(cores / engineCount) : 1;
  const progress = new Progress(entries.length);
  const waiting = entries.entries();
  const finished = new Map<number, string>();
  let written = 0;

  async function work(): Promise<void> {
    let engine: Engine | undefined;
    for (const [index, { name, read }] of waiting) {
      const onProgress = (done: number, total: number) => progress.advance(index, done / total);
      try {
        const game = read();
        engine ??= await createEngine({ threads });
        const options = { ...settings.options, onProgress };
        const text = settings.json
          ? await asJson(engine, game, options)
          : rules.writePgn(await engine.annotate(game, options));
        finished.set(index, text);
        progress.finish(index, name);
      } catch (error) {
        if (error instanceof CrosierError && error.code === 'crashed') engine = undefined;
        finished.set(index, '');
        progress.finish(index);
        complain(name, error);
      }
      for (; finished.has(written); finished.delete(written++)) {
        process.stdout.write(finished.get(written) as string);
      }
    }
    engine?.terminate();
  }
  await Promise.all(Array.from({ length: engineCount }, work));
}

async function asJson(
  engine: Engine,
  game: Game,
  { replaceScores: _, ...options }: AnnotateOptions,
): Promise<string> {
  const review = await engine.review({ ...game, ...options });
  return `${JSON.stringify({ tags: game.tags, startFen: game.startFen, ...review })}\n`;
}

function complain(subject: string, error: unknown): void {
  process.exitCode = 1;
  Progress.say(`error: ${subject}: ${(error as Error).message}`);
}
