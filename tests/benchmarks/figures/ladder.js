// Matches against other engines. Each is one row of the table of strength.

import { sum } from '../support.js';
import { ADJUDICATION, isWhites, playMatch, TEST_BOOK } from './match.js';

const HEAD = [
  'First',
  'Second',
  'Clock',
  'Games',
  'Score',
  'Elo, with its 95% interval',
  'Depths',
  'Forfeits',
  'On',
];
const DEPTH_PLIES = 40;
const LITE = {
  titles: ['Wasm', 'Stockfish 19 lite'],
  first: 'wasm',
  second: 'lite',
  book: 'books/uho_final_1000.epd',
};

export const liteShort = rung({ ...LITE, clock: '4+0.04', games: 600 });
export const liteLong = rung({ ...LITE, clock: '20+0.2', games: 400 });
export const ethereal = rung({
  titles: ['Native', 'Ethereal 12'],
  first: 'native',
  second: 'ethereal',
  clock: '2+0.02',
  games: 200,
  // By default Ethereal holds back 100 ms for each move, where the others hold back 10.
  flags: ['--second-option=MoveOverhead=10'],
});
export const threads = rung({
  titles: ['Two threads', 'One thread'],
  first: 'native',
  second: 'native',
  clock: '1+0.01',
  games: 200,
  threads: 2,
});

function rung({ titles, clock, flags = [], ...sides }) {
  const match = { book: TEST_BOOK, ...sides, flags: [`--tc=${clock}`, ...ADJUDICATION, ...flags] };
  return async function* (options) {
    const { games, results, score, pairs, forfeits, processor } = await playMatch(match, options);
    const [wins, draws, losses] = results;
    const row = [
      ...titles,
      clock,
      `+${wins} =${draws} −${losses}`,
      `${(100 * score).toFixed(1)}%`,
      eloWithInterval(score, pairs),
      ['first', 'second'].map((side) => meanDepth(games, side).toFixed(1)).join(', '),
      forfeits.join(', '),
      processor,
    ];
    yield { name: 'strength', head: HEAD, rows: [row], keys: 3 };
  };
}

/** The two games of an opening are not independent, so a pair is one sample. */
function eloWithInterval(score, pairs) {
  const squares = sum(pairs.map((count, quarters) => count * (quarters / 4 - score) ** 2));
  const error = (1.96 * Math.sqrt(squares)) / sum(pairs);
  // Pairs that are all alike, as in a shutout, say nothing of the error.
  if (error === 0) return elo(score);
  return `${elo(score)} (${elo(score - error)} to ${elo(score + error)})`;
}

function elo(score) {
  const lead = 400 * Math.abs(Math.log10(score / (1 - score)));
  return `${score < 0.5 ? '−' : '+'}${Number.isFinite(lead) ? lead.toFixed(0) : '∞'}`;
}

function meanDepth(games, side) {
  const depths = games.flatMap(({ tags, moves }) =>
    moves
      .slice(0, DEPTH_PLIES)
      .filter((move) => isWhites(move) === (tags.White === side))
      .flatMap(({ comment }) => comment?.match(/(?<=\/)\d+/) ?? []),
  );
  return sum(depths.map(Number)) / depths.length;
}
