import * as wasm from '#wasm/rules';
import { compile, type Fetch } from '../download.js';
import { CrosierError } from '../error.js';
import { checkMoves, checkPosition, checkText } from '../input.js';
import { callRust } from './call.js';
import { readPgn, writePgn } from './pgn.js';
import type { Rules } from './types.js';

const rules: Rules = {
  normalizeFen: (text, { chess960 } = {}) =>
    callRust(() => wasm.normalizeFen(checkText('bad-fen', 'the FEN', text), Boolean(chess960))),
  isChess960: (fen) => wasm.isChess960(checkText('bad-fen', 'the FEN', fen)),
  legalMoves: (position = {}) => callRust(() => wasm.legalMoves(checkPosition(position))),
  play: (position, move) =>
    callRust(() => wasm.play(checkPosition(position), checkText('bad-move', 'the move', move))),
  status(position = {}) {
    const status = callRust(() => wasm.status(checkPosition(position)));
    return { ...status, outcome: status.outcome ?? null };
  },
  canMate(position, side) {
    if (side !== 'white' && side !== 'black') {
      throw new CrosierError('bad-option', 'side should be white or black');
    }
    return callRust(() => wasm.canMate(checkPosition(position), side === 'white'));
  },
  motifs: (position, line) =>
    callRust(() => wasm.motifs(checkPosition(position), checkMoves(line))),
  readPgn,
  writePgn,
};

/** The rules have no state, so all callers share one instance. */
const loads = new Map<string, Promise<Rules>>();

export function startRules(get: Fetch, url: string | URL): Promise<Rules> {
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
