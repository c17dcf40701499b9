// The page's side of a review. The review itself is in `engine/src/review/`.

import { CrosierError } from '../common/error.js';
import { NULL_MOVE } from '../common/fen.js';
import { checkPosition } from '../common/input.js';
import { withTags } from '../common/tags.js';
import type { Game, GameMove, GameState, Position, Tags } from '../common/types.js';
import type { Work } from './call-queue.js';
import type { Connection } from './connection.js';
import { checkLimits, checkPlayers } from './limits.js';
import type { Calls, Update } from './messages.js';
import type { AnnotateOptions, Review, ReviewOptions } from './types.js';

/** Checks the request at once, and returns the work for the call queue. */
export function review(
  connection: Connection,
  request: (Position | Game | GameState) & ReviewOptions,
): Work<Review> {
  const position = checkPosition(isGame(request) ? mainLineOf(copyOf(request)) : request);
  const call = { position, ...settingsOf(request, 'tags' in request ? request.tags : undefined) };
  return async (stop) => {
    const { accuracy, ...rest } = await listenTo(request, stop, (listeners) =>
      connection.call('review', call, listeners),
    );
    return { accuracy: { white: accuracy.white ?? null, black: accuracy.black ?? null }, ...rest };
  };
}

export function annotation(
  connection: Connection,
  given: Game | GameState,
  options: AnnotateOptions,
): Work<Game> {
  const game = copyOf(given);
  const call = {
    game,
    ...settingsOf(options, game.tags),
    replaceScores: Boolean(options.replaceScores),
  };
  return async (stop) => {
    const moves = await listenTo(options, stop, (listeners) =>
      connection.call('annotate', call, listeners),
    );
    return { ...game, moves: moves ? withOwnFields(moves, game.moves) : game.moves };
  };
}

/** Keeps what the caller has added to the moves. A review only appends, so each is at its old place. */
function withOwnFields(line: GameMove[], given: GameMove[] = []): GameMove[] {
  return line.map((move, ply) => {
    const variations = move.variations?.map((each, rank) =>
      withOwnFields(each, given[ply]?.variations?.[rank]),
    );
    return { ...given[ply], ...move, ...(variations && { variations }) };
  });
}

function settingsOf(options: ReviewOptions, tags?: Tags): Omit<Calls['review'], 'position'> {
  const reports = { moves: Boolean(options.onMove), progress: Boolean(options.onProgress) };
  return { limits: checkLimits(options), players: checkPlayers(options, tags), reports };
}

/** Passes a call's updates on. A listener that throws stops the call, which rejects with its error. */
async function listenTo<Answer>(
  { onMove, onProgress }: ReviewOptions,
  stop: AbortSignal,
  call: (listeners: { stop: AbortSignal; onUpdate(update: Update): void }) => Promise<Answer>,
): Promise<Answer> {
  const stopper = new AbortController();
  stop.addEventListener('abort', () => stopper.abort(stop.reason));
  const onUpdate = (update: Update) => {
    if (stopper.signal.aborted) return;
    try {
      if (update.kind === 'move') onMove?.(update.judged, update.index);
      if (update.kind === 'progress') onProgress?.(update.done, update.total);
    } catch (error) {
      stopper.abort(error);
    }
  };
  return call({ stop: stopper.signal, onUpdate }).finally(() => stopper.signal.throwIfAborted());
}

/** A game's moves are objects, and a position's are text. */
function isGame(request: Position | Game | GameState): request is Game | GameState {
  return 'startFen' in request && typeof request.moves?.[0] === 'object';
}

function copyOf(game: Game | GameState): Game {
  const isMove = (move: GameMove) => typeof move?.uci === 'string';
  if (!Array.isArray(game?.moves) || !game.moves.every(isMove)) {
    throw new CrosierError('bad-pgn', 'the game should be one such as readPgn gives');
  }
  // Unlike structuredClone, this also copies a framework's proxy.
  return JSON.parse(JSON.stringify(withTags(game)));
}

/** The engine cannot follow a game through a null move. */
function mainLineOf({ startFen, chess960, moves }: Game): Position {
  const ucis = moves.map(({ uci }) => uci);
  const end = ucis.includes(NULL_MOVE) ? ucis.indexOf(NULL_MOVE) : undefined;
  return { fen: startFen, chess960, moves: ucis.slice(0, end) };
}
