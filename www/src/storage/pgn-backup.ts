// Reading a backup of version 1: a PGN that ends in parts, on lines that begin with "%".
// `docs/site.md` gives the format.

import { unpack } from '../app/packing.js';
import { counted } from '../app/words.js';
import { type Backup, IncompleteBackupError, isValidPart, type Part } from './backup-part.js';
import { textLinesOf } from './text-lines.js';

const HEADING = /^%crosier-backup 1\s*$/;
/** Matches the first line of a part's data, which begins with zlib's header. */
const DATA = /^%eJ[\w-]{74}\s*$/;
/** Matches a tag or a "%" line, where a brace opens no comment. An editor may add a byte order mark. */
const NO_MOVES = /^(ï»¿)?[[%]/;
const FIRST_TAG = /^(ï»¿)?\[Event "/;
/** This is just under the longest string that browsers allow. */
const MAX_BYTES = 500 * 2 ** 20;

interface Block {
  packed: string;
  /** How many games the PGN has before it. */
  listed: number;
  /** The offset in the file, in bytes, at which the block ends. */
  end: number;
}

/** The backup that a PGN holds, if any. Throws if any part of it is damaged or missing. */
export async function readPgnBackup(
  pgn: Blob,
  onProgress?: (share: number) => void,
): Promise<Backup | undefined> {
  const blocks: Block[] = [];
  const ids = new Set<string>();
  let gameCount = 0;
  let isClosed = false;
  for await (const block of blocksOf(pgn)) {
    const part = await readPart(block);
    if (!isValidPart(part)) throw new Error('it is damaged');
    blocks.push(block);
    gameCount += part.games.filter(({ id }) => !ids.has(id)).length;
    for (const { id } of part.games) ids.add(id);
    isClosed = 'settings' in part;
    // Another backup may follow, with the same games.
    if (isClosed) ids.clear();
    onProgress?.(block.end / pgn.size);
  }
  const last = blocks.at(-1);
  if (!last) return;
  const backup = {
    gameCount,
    async *parts() {
      for (const block of blocks) yield readPart(block);
    },
  };
  // No backup was ever written without games, so this is only the end of one.
  if (gameCount === 0) throw new Error('it holds no game');
  if (!isClosed) throw new IncompleteBackupError('it is cut short', backup);
  // The parts are not numbered, so only the PGN tells how many games there were.
  if (gameCount !== last.listed) {
    const text = `it holds ${counted(gameCount, 'game')} where the file lists ${last.listed.toLocaleString('en')}, so some of it may be missing`;
    throw new IncompleteBackupError(text, backup);
  }
  return { ...backup, appended: last.end < pgn.size ? pgn.slice(last.end) : undefined };
}

async function readPart({ packed }: Block): Promise<Part> {
  const json = await unpack(packed.replace(/[%\s]/g, ''), MAX_BYTES);
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Error('it is damaged', { cause });
  }
}

/** Yields the block of data after each heading that is not inside a comment. */
async function* blocksOf(pgn: Blob): AsyncGenerator<Block> {
  let listed = 0;
  let end = 0;
  let isInComment = false;
  let block: Block | undefined;
  // In Latin-1 each character is one byte.
  for await (const lines of textLinesOf(pgn.stream(), 'latin1')) {
    for (const line of lines) {
      end += line.length + 1;
      if (block && /^%|^\s*$/.test(line) && !HEADING.test(line)) {
        block.packed += line;
        block.end = end;
        continue;
      }
      if (block) yield block;
      block = undefined;
      if (isInComment || !NO_MOVES.test(line)) {
        const opening = line.lastIndexOf('{');
        const closing = line.lastIndexOf('}');
        if (opening !== closing) isInComment = opening > closing;
      } else if (FIRST_TAG.test(line)) listed++;
      else if (HEADING.test(line)) block = { packed: '', listed, end };
      else if (DATA.test(line)) throw new Error('a heading of it is damaged');
    }
  }
  if (block) yield block;
}
