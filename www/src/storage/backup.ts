// A backup of all that the site stores, as JSON Lines in gzip. `docs/site.md` gives the format.

import { type Backup, GAMES_PER_PART, isValidPart, type Part } from './backup-part.js';
import type { Bot } from './bot.js';
import type { Card } from './puzzle.js';
import type { StoredRepertoire } from './repertoire.js';
import type { Result } from './results.js';
import { textLinesOf } from './text-lines.js';

export const BACKUP_EXTENSION = '.crosier';
const FORMAT = 'crosier-backup';
const VERSION = 2;
const MAX_LINE_LENGTH = 64 * 2 ** 20;
const MAX_LENGTH = 8 * 2 ** 30;
const TOO_LARGE = 'it is too large, with over 64 MiB in one record or 8 GiB in all';
const DAMAGED = 'it is damaged or cut short';
/** Slices are small, because a browser unpacks each in one go, and it may grow a thousandfold. */
const SLICE_BYTES = 2 ** 14;

/** A line of a backup. The first has `format` and `version`, and each other has one of the rest. */
interface Line {
  format?: string;
  version?: number;
  game?: Part['games'][number];
  card?: Card;
  bot?: Bot;
  result?: Result;
  repertoire?: StoredRepertoire;
  settings?: Part['settings'];
  /** The number of lines before this one, which is the last. */
  lines?: number;
}

/** A game must come before its review. Throws rather than write what could not be read. */
export async function writeBackup(parts: AsyncIterable<Part> | Iterable<Part>): Promise<Blob> {
  const { readable, writable } = new CompressionStream('gzip');
  const writer = writable.getWriter();
  const utf8 = new TextEncoder();
  let count = 0;
  let length = 0;
  const write = async (line: Line) => {
    const text = `${JSON.stringify(line)}\n`;
    count++;
    length += text.length;
    if (text.length > MAX_LINE_LENGTH || length > MAX_LENGTH) throw new Error(TOO_LARGE);
    await writer.write(utf8.encode(text));
  };
  const writeAll = async () => {
    await write({ format: FORMAT, version: VERSION });
    for await (const part of parts) {
      const { games, cards = [], bots = [], results = [], repertoires = [], settings } = part;
      for (const { id, savedAt, content } of games) await write({ game: { id, savedAt, content } });
      for (const card of cards) await write({ card });
      for (const bot of bots) await write({ bot });
      for (const result of results) await write({ result });
      for (const repertoire of repertoires) await write({ repertoire });
      if (settings) await write({ settings });
    }
    await write({ lines: count });
    await writer.close();
  };
  return (await Promise.all([new Response(readable).blob(), writeAll()]))[0];
}

/** Returns a file's backup, or undefined if it is none. Throws if it is damaged or incomplete. */
export async function readBackup(
  file: Blob,
  onProgress?: (share: number) => void,
): Promise<Backup | undefined> {
  if (!(await isBackup(file))) return;
  let gameCount = 0;
  let botCount = 0;
  for await (const part of readParts(file, onProgress)) {
    if (!isValidPart(part)) throw new Error(DAMAGED);
    gameCount += part.games.length;
    botCount += part.bots?.length ?? 0;
  }
  return { gameCount, botCount, parts: () => readParts(file) };
}

/** A backup is known by its name even if its start is damaged, and by its start even if it was renamed. */
async function isBackup(file: Blob): Promise<boolean> {
  if (file instanceof File && file.name.endsWith(BACKUP_EXTENSION)) return true;
  const heading = `{"format":"${FORMAT}"`;
  try {
    const text = unpacked(file).pipeThrough(new TextDecoderStream());
    return (await text.getReader().read()).value?.startsWith(heading) ?? false;
  } catch {
    return false;
  }
}

async function* readParts(file: Blob, onProgress?: (share: number) => void): AsyncGenerator<Part> {
  const games: Part['games'] = [];
  const cards: Card[] = [];
  const bots: Bot[] = [];
  const results: Result[] = [];
  const repertoires: StoredRepertoire[] = [];
  let count = 0;
  let isWhole = false;
  let settings: Part['settings'];
  for await (const line of readLines(file, onProgress)) {
    if (count === 0) checkHeading(line);
    if (line.game) games.push(line.game);
    if (line.card) cards.push(line.card);
    if (line.bot) bots.push(line.bot);
    if (line.result) results.push(line.result);
    if (line.repertoire) repertoires.push(line.repertoire);
    settings = line.settings ?? settings;
    isWhole = line.lines === count++;
    if (games.length === GAMES_PER_PART) yield { games: games.splice(0) };
  }
  if (!isWhole) throw new Error(DAMAGED);
  yield { games, cards, bots, results, repertoires, settings };
}

function checkHeading({ format, version }: Line): void {
  if (format !== FORMAT) throw new Error(DAMAGED);
  if (version !== VERSION) throw new Error('it is from a later version of Crosier');
}

async function* readLines(file: Blob, onProgress?: (share: number) => void): AsyncGenerator<Line> {
  let length = 0;
  try {
    for await (const lines of textLinesOf(unpacked(file, onProgress), 'utf-8', MAX_LINE_LENGTH)) {
      for (const line of lines) {
        length += line.length;
        if (length > MAX_LENGTH) throw new RangeError('the text is too long');
        yield Object(JSON.parse(line));
      }
    }
  } catch (cause) {
    throw new Error(cause instanceof RangeError ? TOO_LARGE : DAMAGED, { cause });
  }
}

function unpacked(file: Blob, onProgress?: (share: number) => void): ReadableStream<BufferSource> {
  let start = 0;
  const slices = new ReadableStream<BufferSource>({
    async pull(output) {
      if (start >= file.size) return output.close();
      onProgress?.(start / file.size);
      output.enqueue(new Uint8Array(await file.slice(start, start + SLICE_BYTES).arrayBuffer()));
      start += SLICE_BYTES;
    },
  });
  return slices.pipeThrough(new DecompressionStream('gzip'));
}
