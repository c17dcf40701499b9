// All that the site has stored, as lines that end an exported PGN. They begin with "%", which PGN
// sets aside for a program's own data. `docs/site.md` gives the format.

import { inBatches } from './batches.js';
import { checkExplanation } from './explanation.js';
import { SIDES } from './fen.js';
import { fensOf, type PlayedGame } from './game.js';
import { pack, unpack } from './packing.js';
import { type Card, isSoundCard } from './puzzle.js';
import { rules } from './rules.js';
import { pgnGameOf, reviewIdOf, type Saved } from './saved.js';
import { type StudiedGame, Study } from './study.js';

const VERSION = '1';
const HEADING = '%crosier-backup ';
/** Just under the longest string that browsers hold. */
const MAX_BYTES = 500 * 2 ** 20;
/** Few enough to be packed or checked without keeping the page from drawing. */
const GAMES_PER_PART = 10;
/** Of JavaScript's `Date`. */
const LAST_DATE = 8.64e15;

export interface Part {
  games: Omit<Saved, 'revision'>[];
  /** These two are in the last part alone. */
  settings?: Record<string, unknown>;
  cards?: Card[];
}

/** Its parts stay packed until they are wanted, since unpacked they may not fit in memory. */
export type Backup = string[];

/** The ids of the games of each part. A review stays with its game. */
export function partsOf(ids: string[]): string[][] {
  const [all, reviews] = [new Set(ids), new Set(ids.map(reviewIdOf))];
  const withReviews = (id: string): string[] =>
    all.has(id) ? [id, ...withReviews(reviewIdOf(id))] : [];
  const firsts = ids.filter((id) => !reviews.has(id));
  return inBatches(firsts, GAMES_PER_PART).map((batch) => batch.flatMap(withReviews));
}

export async function writePart({ games, ...rest }: Part): Promise<string> {
  const records = games.map(({ id, savedAt, content }) => ({ id, savedAt, content }));
  const packed = await pack(JSON.stringify({ games: records, ...rest }), MAX_BYTES);
  return `${HEADING}${VERSION}\n${packed.replace(/.{1,76}/g, '%$&\n')}`;
}

export async function readPart(packed: string): Promise<Part> {
  const json = await unpack(packed.split(/[^%\w\s-]/, 1)[0].replace(/[%\s]/g, ''), MAX_BYTES);
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Error('it is damaged', { cause });
  }
}

/** The backup that a PGN holds, if any. Throws if any part of it is damaged or missing. */
export async function readBackup(
  pgn: Blob,
  onProgress?: (share: number) => void,
): Promise<Backup | undefined> {
  const backup: Backup = [];
  let [isComplete, bytes] = [false, 0];
  for await (const { text, length } of blocksOf(pgn)) {
    bytes += length;
    if (text === undefined) continue;
    const [version] = text.split(/\s/, 1);
    if (version !== VERSION) throw new Error('it is from a later version of Crosier');
    const packed = text.slice(version.length);
    const part = await readPart(packed);
    if (!isSoundPart(part)) throw new Error('it is damaged');
    backup.push(packed);
    isComplete = 'settings' in part;
    onProgress?.(bytes / pgn.size);
  }
  if (backup.length === 0) return;
  if (!isComplete) throw new Error('it is cut short');
  return backup;
}

/** What follows each heading. The file is read piece by piece, so that any size will do. */
async function* blocksOf(pgn: Blob): AsyncGenerator<{ text?: string; length: number }> {
  const reader = pgn.stream().pipeThrough(new TextDecoderStream()).getReader();
  let [rest, isInBlock] = ['\n', false];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const pieces = (rest + next.value).split(`\n${HEADING}`);
    rest = pieces.pop() as string;
    for (const piece of pieces) {
      yield { text: isInBlock ? piece : undefined, length: piece.length };
      isInBlock = true;
    }
    if (isInBlock) continue;
    yield { length: next.value.length };
    // A heading may begin in this piece and end in the next.
    rest = rest.slice(-HEADING.length);
  }
  if (isInBlock) yield { text: rest, length: rest.length };
}

/** What is restored opens again at every visit, so a record that cannot be shown must not get in. */
function isSoundPart(part: Part): boolean {
  try {
    return part.games.every(isSound) && (part.cards ?? []).every(isSoundCard);
  } catch {
    return false;
  }
}

function isSound({ id, savedAt, content }: Part['games'][number]): boolean {
  // Writing a game replays its moves, and throws at a faulty one.
  rules.writePgn(pgnGameOf(content));
  const isWhole = content.kind === 'played' ? isPlayable(content) : isStudiable(content);
  return isWhole && typeof id === 'string' && Math.abs(savedAt) < LAST_DATE;
}

function isPlayable(game: PlayedGame): boolean {
  const { side, clocks, moves, chess960, startedAt } = game;
  const fens = fensOf(game);
  return (
    SIDES.includes(side) &&
    [undefined, 'friend'].includes(game.opponent) &&
    Math.abs(startedAt) < LAST_DATE &&
    (clocks === null || SIDES.every((each) => Number.isFinite(clocks[each]))) &&
    moves.every(({ uci, fen }, ply) => rules.play({ fen: fens[ply], chess960 }, uci).fen === fen)
  );
}

function isStudiable(content: StudiedGame): boolean {
  const study = new Study(content);
  const slips = study.slips.value;
  for (const { explanation, after } of slips) {
    if (explanation) checkExplanation(explanation, after, study.chess960);
  }
  const hasBetterLines = slips.every(({ best }) => Array.isArray(best.pvSan));
  return content.kind === 'studied' && SIDES.includes(content.bottom) && hasBetterLines;
}
