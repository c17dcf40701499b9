import { checkCount, checkMove, checkOptions, checkPosition, checkText } from '../common/input.js';
import { CallQueue, DISPLACED } from './call-queue.js';
import type { Connection } from './connection.js';
import {
  checkElo,
  checkLimits,
  checkPlay,
  checkPlayers,
  checkRootMoves,
  isUnlimited,
} from './limits.js';
import type { Answers, Update } from './messages.js';
import { annotation, review } from './review.js';
import type { Analysis, BestMove, Engine } from './types.js';
import { updates } from './updates.js';

const DEFAULT_MOVETIME = 1000;
const MAX_LINES = 256;

const POSITION = ['fen', 'moves', 'chess960'];
const LIMITS = ['depth', 'nodes', 'movetime', 'signal'];
const REVIEW = [...LIMITS, 'elo', 'onProgress', 'onMove'];

/** The typed API over a Worker that is ready. */
export function engineOn(connection: Connection, threads: number): Engine {
  const queue = new CallQueue();
  return {
    threads,

    async bestMove(request = {}) {
      checkOptions('bestMove', request, [
        ...POSITION,
        ...LIMITS,
        'searchMoves',
        'clock',
        'elo',
        'seed',
      ]);
      const search = {
        position: checkPosition(request),
        limits: checkLimits(request),
        rootMoves: checkRootMoves(request),
        ...checkPlay(request),
      };
      // An `elo` limits the search by itself, and a default time would change how it plays.
      const hasLimit = !isUnlimited(search.limits) || search.clock || search.elo;
      if (!hasLimit) search.limits.movetime = DEFAULT_MOVETIME;
      const work = (stop: AbortSignal) => connection.call('search', search, { stop });
      return toBestMove(await queue.run(work, { signal: request.signal }));
    },

    analyse(request = {}) {
      return updates<Analysis>(async (emit, stopper) => {
        checkOptions('analyse', request, [...POSITION, ...LIMITS, 'searchMoves', 'lines']);
        const lines = checkCount('lines', request.lines, 1, MAX_LINES) ?? 1;
        const search = {
          position: checkPosition(request),
          limits: checkLimits(request),
          rootMoves: checkRootMoves(request),
          lines,
        };
        let latest: Analysis | undefined;
        const onUpdate = (update: Update) => {
          if (update.kind !== 'analysis') return;
          const { kind: _, ...analysis } = update;
          latest = analysis;
          emit(analysis);
        };
        const work = async (stop: AbortSignal) => {
          const { depth, line } = await connection.call('search', search, { stop, onUpdate });
          if (stop.reason !== DISPLACED) return;
          emit({ depth, nodes: 0, nps: 0, lines: [line], ...latest, displaced: true });
        };
        await queue.run(work, {
          signal: request.signal,
          stopper,
          isEndless: isUnlimited(search.limits),
        });
      }, request?.signal);
    },

    async predict(request) {
      checkOptions('predict', request, ['elo', ...POSITION, 'signal']);
      const question = { position: checkPosition(request), elo: checkElo(request.elo) };
      const work = (stop: AbortSignal) => connection.call('predict', question, { stop });
      return queue.run(work, { signal: request.signal });
    },

    async review(request) {
      checkOptions('review', request, [...POSITION, ...REVIEW]);
      return queue.run(review(connection, request), { signal: request.signal });
    },

    async judgeMove(request) {
      checkOptions('judgeMove', request, ['move', ...POSITION, ...LIMITS, 'elo']);
      const question = {
        position: checkPosition(request),
        limits: checkLimits(request),
        players: checkPlayers(request),
        played: checkMove(request.move),
      };
      const work = (stop: AbortSignal) => connection.call('judgeMove', question, { stop });
      return queue.run(work, { signal: request.signal });
    },

    async annotate(game, options = {}) {
      checkOptions('annotate', options, [...REVIEW, 'replaceScores']);
      return queue.run(annotation(connection, game, options), { signal: options.signal });
    },

    newGame: () => queue.run(() => connection.call('setOption', { name: 'Clear Hash', value: '' })),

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

function toBestMove({ depth, line }: Answers['search']): BestMove {
  if (line.pv.length > 0) return { move: line.pv[0], san: line.pvSan[0], depth, ...line };
  const { type, winner } = line.score;
  return type === 'mate'
    ? { move: null, reason: 'checkmate', winner }
    : { move: null, reason: 'stalemate' };
}
