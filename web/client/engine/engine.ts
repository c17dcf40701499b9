import { checkCount, checkPosition, checkText } from '../input.js';
import { annotate, checkGame } from '../review/annotate.js';
import { review } from '../review/review.js';
import type { Analysis, BestMove, Engine, ReviewOptions } from '../types.js';
import type { Connection } from './connection.js';
import { checkLimits, checkPlay, isUnlimited } from './limits.js';
import type { Calls, Search } from './messages.js';
import { Turns } from './turns.js';
import { updates } from './updates.js';

const DEFAULT_MOVETIME = 1000;
const MAX_LINES = 256;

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
      return updates<Analysis>(async (onUpdate, stopper) => {
        const lines = checkCount('lines', request.lines, 1, MAX_LINES) ?? 1;
        const search = { position: checkPosition(request), ...checkLimits(request), lines };
        const work = (stop: AbortSignal) => connection.call('search', search, { stop, onUpdate });
        await turns.take(work, { signal: request.signal, stopper, isEndless: isUnlimited(search) });
      }, request.signal);
    },

    async review(request) {
      const [position, job] = [checkPosition(request), reviewer(request)];
      return turns.take((stop) => review(position, { ...job, stop }), { signal: request.signal });
    },

    async annotate(game, options = {}) {
      const [copy, job] = [checkGame(game), reviewer(options)];
      return turns.take((stop) => annotate(copy, { ...job, stop }), { signal: options.signal });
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

function toBestMove({ depth, line }: Calls['search']['result']): BestMove {
  if (line.pv.length > 0) return { move: line.pv[0], san: line.pvSan[0], depth, ...line };
  return { move: null, reason: line.score.type === 'mate' ? 'checkmate' : 'stalemate' };
}
