// Whether the engine loses games on time, by an illegal move or by a crash, at a very short clock.

import { sum } from '../support.js';
import { playMatch, TEST_BOOK } from './match.js';

/** No game is ended early, since clocks run low in the long ones. */
function playItself(engine, games, options) {
  const match = { first: engine, second: engine, games, book: TEST_BOOK, flags: ['--tc=1+0.01'] };
  return playMatch(match, options);
}

/** The odds are fitted to these games too, which are played only once for a build. */
export const nativeGames = (options) => playItself('native', 400, options);

export async function* forfeits(options) {
  const row = (title, played) => [title, played.games.length, sum(played.forfeits)];
  const native = await nativeGames(options);
  const wasm = await playItself('wasm', 2000, options);
  yield {
    name: 'forfeits',
    head: ['Against itself at 1+0.01', 'Games', 'Forfeits'],
    rows: [row('Native', native), row('Wasm', wasm)],
    processor: wasm.processor,
  };
}
