// All that the site has stored, as lines that end an exported PGN. They begin with "%", which PGN
// sets aside for a program's own data. `docs/site.md` gives the format.

import { checkExplanation } from './explanation.js';
import { SIDES } from './fen.js';
import { fensOf, type PlayedGame } from './game.js';
import { pack, unpack } from './packing.js';
import { rules } from './rules.js';
import { pgnGameOf, type Saved } from './saved.js';
import { type StudiedGame, Study } from './study.js';

const VERSION = '1';
const HEADING = /^%crosier-backup (\S+)/m;
/** Just under the longest string that browsers hold. */
const MAX_BYTES = 500 * 2 ** 20;
/** Of JavaScript's `Date`. */
const LAST_DATE = 8.64e15;

export interface Backup {
  games: Omit<Saved, 'revision'>[];
  settings: Record<string, unknown>;
}

export async function writeBackup({ games, settings }: Backup): Promise<string> {
  const records = games.map(({ id, savedAt, content }) => ({ id, savedAt, content }));
  const packed = await pack(JSON.stringify({ games: records, settings }), MAX_BYTES);
  return `%crosier-backup ${VERSION}\n${packed.replace(/.{1,76}/g, '%$&\n')}`;
}

/** The backup that a PGN holds, if any. Throws if it is damaged. */
export async function readBackup(pgn: string): Promise<Backup | undefined> {
  const heading = HEADING.exec(pgn);
  if (!heading) return;
  if (heading[1] !== VERSION) throw new Error('it is from a later version of Crosier');
  const [lines] = pgn.slice(heading.index + heading[0].length).split(/[^%\w\s-]/, 1);
  const json = await unpack(lines.replace(/[%\s]/g, ''), MAX_BYTES);
  try {
    const { games, settings }: Backup = JSON.parse(json);
    if (!games.every(isSound)) throw new Error('a record is malformed');
    return { games, settings: { ...settings } };
  } catch (cause) {
    throw new Error('it is damaged', { cause });
  }
}

/** What is restored opens again at every visit, so a record that cannot be shown must not get in. */
function isSound({ id, savedAt, content }: Backup['games'][number]): boolean {
  // Writing a game replays its moves, and throws at a faulty one.
  rules.writePgn(pgnGameOf(content));
  const isWhole = content.kind === 'played' ? isPlayable(content) : isStudiable(content);
  return isWhole && typeof id === 'string' && Math.abs(savedAt) < LAST_DATE;
}

function isPlayable(game: PlayedGame): boolean {
  const { side, clocks, moves, chess960 } = game;
  const fens = fensOf(game);
  return (
    SIDES.includes(side) &&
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
