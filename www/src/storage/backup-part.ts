// What a backup of any version holds, and how that is checked.

import { MoveNode } from 'crosier/game';
import * as v from 'valibot';
import { rules, writeAnyPgn } from '../app/rules.js';
import type { Bot } from './bot.js';
import { fensOf, type PlayedGame } from './played-game.js';
import type { Card } from './puzzle.js';
import { nodesFrom, Repertoire, type StoredRepertoire } from './repertoire.js';
import type { Result } from './results.js';
import { pgnGameOf, type Saved } from './saved.js';
import * as schemas from './schemas.js';
import type { StudiedGame } from './studied-game.js';

/** A part is small enough to be written or checked without keeping the page from drawing. */
export const GAMES_PER_PART = 10;

export interface Part {
  games: Omit<Saved, 'revision'>[];
  /** Only the last part has the settings, and all that is no game. */
  settings?: Record<string, unknown>;
  cards?: Card[];
  bots?: Bot[];
  results?: readonly Result[];
  repertoires?: StoredRepertoire[];
}

/** A backup that has been checked. */
export interface Backup {
  gameCount: number;
  botCount?: number;
  /** Unpacks the parts one by one, since together they may not fit in memory. */
  parts(): AsyncIterable<Part>;
  /** Whatever follows the backup in its file. */
  appended?: Blob;
}

/** A backup lacks some parts. Those that it has are valid, so `remains` can still be restored. */
export class IncompleteBackupError extends Error {
  readonly remains: Backup;

  constructor(message: string, remains: Backup) {
    super(message);
    this.remains = remains;
  }
}

/** What is restored opens again at every visit, so a record that cannot be shown must not get in. */
export function isValidPart(part: Part): boolean {
  try {
    for (const game of part.games) checkGame(game);
    for (const card of part.cards ?? []) checkCard(card);
    for (const bot of part.bots ?? []) v.assert(schemas.bot, bot);
    for (const result of part.results ?? []) v.assert(schemas.result, result);
    for (const repertoire of part.repertoires ?? []) checkRepertoire(repertoire);
    return true;
  } catch {
    return false;
  }
}

function checkGame(saved: Part['games'][number]): void {
  v.assert(schemas.savedGame, saved);
  const { content }: Part['games'][number] = saved;
  // Writing a game replays its moves, and throws at a faulty one.
  writeAnyPgn(pgnGameOf(content));
  if (content.kind === 'played') checkFens(content);
  else checkReview(content);
}

function checkFens(game: PlayedGame): void {
  const fens = fensOf(game);
  for (const [ply, { uci, fen }] of game.moves.entries()) {
    const played = rules.play({ fen: fens[ply], chess960: game.chess960 }, uci);
    if (played.fen !== fen) throw new Error(`${uci} does not lead to its position`);
  }
}

function checkReview({ game, review }: StudiedGame): void {
  const moves = review?.moves ?? [];
  const nodes = MoveNode.fromGame(game).follow(moves.map(({ san }) => san));
  const chess960 = rules.isChess960(game);
  for (const [ply, node] of nodes.entries()) {
    const { explanation } = moves[ply];
    if (explanation) schemas.checkLine(explanation, node, chess960);
  }
}

function checkCard(card: Card): void {
  v.assert(schemas.card, card);
  if (!card.puzzle) return;
  const { fen, chess960, answers } = card.puzzle;
  if (rules.normalizeFen(fen, { chess960 }) !== fen) throw new Error('the FEN is not canonical');
  for (const moves of answers) rules.status({ fen, moves, chess960 });
}

function checkRepertoire({ side, game }: StoredRepertoire): void {
  v.assert(schemas.side, side);
  writeAnyPgn(game);
  const repertoire = new Repertoire(side, game);
  repertoire.checkSize();
  for (const { parent, move } of nodesFrom(repertoire.root)) {
    const { fen, san } = parent ? rules.play({ fen: parent.fen }, move.uci) : move;
    if (fen !== move.fen || san !== move.san)
      throw new Error(`${move.uci} does not lead to its position`);
  }
}
