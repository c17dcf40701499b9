import { checkCount, checkOptions, checkPosition, checkText } from '../common/input.js';
import type { Game } from '../rules/types.js';
import type { Connection } from './connection.js';
import { checkElo, checkLimits, checkPlay, isUnlimited } from './limits.js';
import type { Calls, Search } from './messages.js';
import { annotate, checkGame, mainLineOf } from './review/annotate.js';
import { review } from './review/review.js';
import { DISPLACED, Turns } from './turns.js';
import type { Analysis, BestMove, Engine, Position, ReviewOptions } from './types.js';
import { updates } from './updates.js';

const DEFAULT_MOVETIME = 1000;
const MAX_LINES = 256;

const POSITION = ['fen', 'moves', 'chess960'];
const LIMITS = ['depth', 'nodes', 'movetime', 'signal'];
const REVIEW = [...LIMITS, 'onProgress', 'onMove'];

/** The typed API over a Worker that is ready. */
export function engineOn(connection: Connection, threads: number): Engine {
  const turns = new Turns();
  const reviewer = (options: ReviewOptions) => {
    const { onProgress, onMove } = options;
    return { connection, threads, limits: checkLimits(options), onProgress, onMove };
  };
  return {
    threads,

    async bestMove(request = {}) {
      checkOptions('bestMove', request, [...POSITION, ...LIMITS, 'clock', 'elo', 'seed']);
      const search: Search = {
        position: checkPosition(request),
        ...checkLimits(request),
        ...checkPlay(request),
      };
      // A level is a limit of its own, which no clock may change.
      if (isUnlimited(search) && search.elo === undefined) search.movetime = DEFAULT_MOVETIME;
      const work = (stop: AbortSignal) => connection.call('search', search, { stop });
      return toBestMove(await turns.take(work, { signal: request.signal }));
    },

    analyse(request = {}) {
      return updates<Analysis>(async (emit, stopper) => {
        checkOptions('analyse', request, [...POSITION, ...LIMITS, 'lines']);
        const lines = checkCount('lines', request.lines, 1, MAX_LINES) ?? 1;
        const search = { position: checkPosition(request), ...checkLimits(request), lines };
        let latest: Analysis | undefined;
        const onUpdate = (update: Analysis) => {
          latest = update;
          emit(update);
        };
        const work = async (stop: AbortSignal) => {
          const { depth, line } = await connection.call('search', search, { stop, onUpdate });
          if (stop.reason !== DISPLACED) return;
          emit({ depth, nodes: 0, nps: 0, lines: [line], ...latest, displaced: true });
        };
        await turns.take(work, { signal: request.signal, stopper, isEndless: isUnlimited(search) });
      }, request?.signal);
    },

    async predict(request) {
      checkOptions('predict', request, ['elo', ...POSITION, 'signal']);
      const question = { position: checkPosition(request), elo: checkElo(request.elo) };
      const work = (stop: AbortSignal) => connection.call('predict', question, { stop });
      return turns.take(work, { signal: request.signal });
    },

    async review(request) {
      checkOptions('review', request, [...POSITION, ...REVIEW]);
      const given = isGame(request) ? mainLineOf(checkGame(request)) : request;
      const [position, job] = [checkPosition(given), reviewer(request)];
      return turns.take((stop) => review(position, { ...job, stop }), { signal: request.signal });
    },

    async annotate(game, options = {}) {
      checkOptions('annotate', options, [...REVIEW, 'replaceScores']);
      const [copy, job] = [checkGame(game), reviewer(options)];
      const { replaceScores = false, signal } = options;
      return turns.take((stop) => annotate(copy, { ...job, stop }, replaceScores), { signal });
    },

    newGame: () => turns.take(() => connection.call('setOption', ['Clear Hash', ''])),

    send(line) {
      connection.post(checkText('bad-option', 'a command', line));
    },

    onLine(listener) {
      const subscription = (line: string) => listener(line);
      connection.lineListeners.add(subscription);
      return () => void connection.lineListeners.delete(subscription);
    },

    terminate: () => connection.close(),
  };
}

/** The moves of a position are text. */
function isGame(request: Position | Game): request is Game {
  return 'startFen' in request && typeof request.moves?.[0] === 'object';
}

function toBestMove({ depth, line }: Calls['search']['result']): BestMove {
  if (line.pv.length > 0) return { move: line.pv[0], san: line.pvSan[0], depth, ...line };
  const { type, winner } = line.score;
  return type === 'mate'
    ? { move: null, reason: 'checkmate', winner }
    : { move: null, reason: 'stalemate' };
}
