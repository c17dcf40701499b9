// What a backup holds, whatever its version, and the check of that.

import { checkExplanation } from './explanation.js';
import { SIDES } from './fen.js';
import { fensOf, type PlayedGame } from './game.js';
import { type Card, isSoundCard } from './puzzle.js';
import { rules } from './rules.js';
import { pgnGameOf, type Saved } from './saved.js';
import { type StudiedGame, Study } from './study.js';

/** Few enough to be written or checked without keeping the page from drawing. */
export const GAMES_PER_PART = 10;
/** Of JavaScript's `Date`. */
const LAST_DATE = 8.64e15;

export interface Part {
  games: Omit<Saved, 'revision'>[];
  /** These two are in the last part alone. */
  settings?: Record<string, unknown>;
  cards?: Card[];
}

/** A backup that has been checked. */
export interface Backup {
  gameCount: number;
  /** They are unpacked one by one, since together they may not fit in memory. */
  parts(): AsyncIterable<Part>;
  /** What follows it in its file, if anything does. */
  appended?: Blob;
}

/** Each part that the file has is sound, so `remains` can still be restored. */
export class IncompleteBackupError extends Error {
  readonly remains: Backup;

  constructor(message: string, remains: Backup) {
    super(message);
    this.remains = remains;
  }
}

/** What is restored opens again at every visit, so a record that cannot be shown must not get in. */
export function isSoundPart(part: Part): boolean {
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
