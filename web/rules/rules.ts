import * as wasm from '#wasm/rules';
import { compile, type Fetch } from '../common/download.js';
import { CrosierError } from '../common/error.js';
import {
  checkCount,
  checkMove,
  checkMoves,
  checkOptions,
  checkPosition,
  checkSide,
  checkText,
} from '../common/input.js';
import { callRust } from './call.js';
import { internal } from './internal.js';
import { Live } from './live.js';
import { isChess960, readPgn, writePgn } from './pgn.js';
import type { Rules } from './types.js';

const rules: Rules = {
  normalizeFen(text, options = {}) {
    checkOptions('normalizeFen', options, ['chess960']);
    const fen = checkText('bad-fen', 'the FEN', text);
    return callRust(() => wasm.normalizeFen(fen, Boolean(options.chess960)));
  },
  isChess960: (given) =>
    given instanceof Object
      ? isChess960(given)
      : wasm.isChess960(checkText('bad-fen', 'the FEN', given)),
  chess960Start: (number) =>
    wasm.chess960Start(checkCount('the number', number ?? Number.NaN, 0, 959) as number),
  newGame: (position = {}) => new Live(rules, position),
  legalMoves: (position = {}) => callRust(() => wasm.legalMoves(checkPosition(position))),
  play: (position, move) => callRust(() => wasm.play(checkPosition(position), checkMove(move))),
  premoves: (position, queued = []) =>
    callRust(() => wasm.premoves(checkPosition(position), checkMoves(queued))),
  status(position = {}) {
    const status = callRust(() => wasm.status(checkPosition(position)));
    return { ...status, outcome: status.outcome ?? null };
  },
  canMate(position, side) {
    const isWhite = checkSide('side', side) === 'white';
    return callRust(() => wasm.canMate(checkPosition(position), isWhite));
  },
  motifs: (position, line) =>
    callRust(() => wasm.motifs(checkPosition(position), checkMoves(line))),
  readPgn,
  writePgn,
  internal,
};

/** The rules have no state, so all callers share one instance. */
const loads = new Map<string, Promise<Rules>>();

export async function startRules(
  get: Fetch,
  usualUrl: () => string | URL,
  options: { wasmUrl?: string | URL },
): Promise<Rules> {
  checkOptions('loadRules', options, ['wasmUrl']);
  const url = options.wasmUrl ?? usualUrl();
  const load = loads.get(String(url)) ?? instantiate(get, url);
  loads.set(String(url), load);
  load.catch(() => loads.delete(String(url)));
  return load;
}

async function instantiate(get: Fetch, url: string | URL): Promise<Rules> {
  const module = await compile(get, url);
  try {
    wasm.initSync({ module });
  } catch (cause) {
    throw new CrosierError('load-failed', `${url} is not this version's crosier-rules.wasm`, {
      cause,
    });
  }
  return rules;
}
