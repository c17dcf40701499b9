import { CrosierError } from '../../common/error.js';
import { type CheckedPosition, checkPosition } from '../../common/input.js';
import type { Game, GameMove } from '../../rules/types.js';
import { isUnlimited } from '../limits.js';
import { additions, readNotes, writeEval, writeNotes } from './notes.js';
import { type ReviewJob, review } from './review.js';

const PASS = '0000';

/** A copy, which is the one that gets annotated. */
export function checkGame(game: Game): Game {
  const isMove = (move: GameMove) =>
    typeof move?.uci === 'string' &&
    typeof (move.comment ?? '') === 'string' &&
    Array.isArray(move.nags ?? []) &&
    Array.isArray(move.variations ?? []);
  if (!Array.isArray(game?.moves) || !game.moves.every(isMove)) {
    throw new CrosierError('bad-pgn', 'the game should be one such as readPgn gives');
  }
  // Unlike structuredClone, this also copies a framework's proxy.
  return JSON.parse(JSON.stringify(game));
}

/** As far as the engine can follow it, which is not through a pass. */
export function mainLineOf({ startFen, chess960, moves }: Game): CheckedPosition {
  const ucis = moves.map(({ uci }) => uci);
  const end = ucis.includes(PASS) ? ucis.indexOf(PASS) : undefined;
  return checkPosition({ fen: startFen, chess960, moves: ucis.slice(0, end) });
}

/** Writes a review into the main line. */
export async function annotate(game: Game, job: ReviewJob, replaceScores: boolean): Promise<Game> {
  const { moves, ...start } = mainLineOf(game);
  // Threads never search alike twice, so another review could find one more inaccuracy.
  const isDone = isUnlimited(job.limits) && isAnnotated(game.moves.slice(0, moves.length));
  if (isDone && !replaceScores) return game;
  const reviewed = await review({ ...start, moves }, job);
  for (const [ply, judged] of reviewed.moves.entries()) {
    const move = game.moves[ply];
    const [notes, nags] = [readNotes(move.comment), move.nags ?? []];
    const { nag, reason = notes.reason, better } = additions({ ...notes, nags }, judged);
    const found = writeEval(judged.score);
    const evalCommand = replaceScores ? (found ?? notes.evalCommand) : (notes.evalCommand ?? found);
    const comment = writeNotes({ ...notes, evalCommand, reason });
    if (comment) move.comment = comment;
    if (nag) move.nags = [nag, ...nags];
    if (better.length === 0) continue;
    const before = { ...start, fen: game.moves[ply - 1]?.fen ?? start.fen, moves: better };
    graft(game.moves, ply, (await job.connection.call('replay', before)).moves);
  }
  return game;
}

function isAnnotated(moves: GameMove[]): boolean {
  const notes = moves.map(({ comment }) => readNotes(comment));
  const isScored = notes.every(
    ({ evalCommand }, ply) => evalCommand || moves[ply].san?.endsWith('#'),
  );
  return isScored && notes.some(({ reason }) => reason);
}

/** Adds moves to a line from `index` on, by way of any that it or its variations already have. */
function graft(line: GameMove[], index: number, moves: GameMove[]): void {
  if (moves.length === 0) return;
  const [next, ...rest] = moves;
  const known = line[index];
  const variation = known?.variations?.find(([first]) => first?.uci === next.uci);
  if (!known) line.push(...moves);
  else if (known.uci === next.uci) graft(line, index + 1, rest);
  else if (variation) graft(variation, 1, rest);
  else known.variations = [...(known.variations ?? []), moves];
}
