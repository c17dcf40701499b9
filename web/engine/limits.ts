import { CrosierError } from '../common/error.js';
import { checkCount, checkMoves, checkNumber, checkOptions } from '../common/input.js';
import type { Tags } from '../common/types.js';
import type { Players } from './messages.js';
import type { Limits, Play, Rated, RootMoves } from './types.js';

export function checkLimits({ depth, nodes, movetime }: Limits): Limits {
  return {
    depth: checkCount('depth', depth, 1),
    nodes: checkCount('nodes', nodes, 1),
    movetime: movetime === undefined ? undefined : checkNumber('movetime', movetime, 0),
  };
}

export function isUnlimited({ depth, nodes, movetime }: Limits): boolean {
  return (depth ?? nodes ?? movetime) === undefined;
}

export function checkRootMoves({ searchMoves }: RootMoves): string[] {
  if (searchMoves === undefined) return [];
  const moves = checkMoves(searchMoves);
  if (moves.length === 0) throw new CrosierError('bad-option', 'searchMoves should name a move');
  return moves;
}

export const checkElo = (elo: unknown): number => checkNumber('elo', elo, 400, 3000);

export function checkPlayers({ elo }: Rated, given?: Tags): Players {
  const tags = Object.entries(given ?? {}).filter(([, value]) => typeof value === 'string');
  if (elo === undefined) return { tags };
  if (typeof elo !== 'object') return { tags, elo: [checkElo(elo), elo] };
  checkOptions('elo', elo, ['white', 'black']);
  return { tags, elo: [checkElo(elo.white), checkElo(elo.black)] };
}

export function checkPlay({ clock, elo, seed }: Play): Play {
  if (clock) checkOptions('clock', clock, ['white', 'black', 'increment', 'movesToGo']);
  // A clock that has run out is no error: it means move now.
  const time = (side: 'white' | 'black') =>
    checkNumber(`clock.${side}`, clock?.[side], Number.MIN_SAFE_INTEGER);
  return {
    clock:
      clock === undefined
        ? undefined
        : {
            white: time('white'),
            black: time('black'),
            increment: checkNumber('clock.increment', clock.increment ?? 0, 0),
            movesToGo: checkCount('clock.movesToGo', clock.movesToGo, 0),
          },
    elo: elo === undefined ? undefined : checkElo(elo),
    seed: checkCount('seed', seed, 0),
  };
}
