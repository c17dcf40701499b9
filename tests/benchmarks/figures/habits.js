// How the levels play, in wasm.

import { readFileSync } from 'node:fs';
import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';

const LEVELS = [400, 1000, 1400, 2000, 2400];
const BANDS = [0, 800, 1200, 1600, Infinity];
const [engine, rules] = await Promise.all([createEngine(), loadRules()]);

/** The file has the format of Lichess's database. */
function puzzlesIn(file) {
  const lines = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  return lines.map((line) => {
    const [, fen, moves, rating] = line.split(',');
    return { fen, moves: moves.split(' '), rating: Number(rating) };
  });
}

async function percent(items, passes) {
  let passed = 0;
  for (const [seed, item] of items.entries()) passed += Number(await passes(item, seed));
  return `${((100 * passed) / items.length).toFixed(0)}%`;
}

/** Positions in which a queen has just moved to where it can be taken with nothing to take back. */
async function hangingQueens(puzzles, count) {
  const found = [];
  for (const [index, { fen }] of puzzles.entries()) {
    const takes = (position, square) =>
      rules.legalMoves(position).filter(({ uci }) => uci.slice(2, 4) === square);
    const hangs = ({ san, uci, fen }) =>
      /^Q[^x+]+$/.test(san) &&
      takes({ fen }, uci.slice(2)).some((capture) => takes(capture, uci.slice(2)).length === 0);
    const blunders = rules.legalMoves({ fen }).filter(hangs);
    const blunder = blunders[index % blunders.length];
    const square = blunder?.uci.slice(2);
    if (
      blunder &&
      (await engine.bestMove({ fen: blunder.fen, nodes: 5000 })).move.slice(2, 4) === square
    ) {
      if (found.push({ fen: blunder.fen, square }) === count) break;
    }
  }
  return found;
}

async function solves({ fen, moves }, play) {
  for (let plies = 1; plies < moves.length; plies += 2) {
    const { move, san } = await engine.bestMove({ fen, moves: moves.slice(0, plies), ...play });
    if (san.endsWith('#')) return true;
    if (move !== moves[plies]) return false;
  }
  return true;
}

/** White plays at a level, and Black at full strength, the same way each time. */
async function playOut(fen, plies, play) {
  const position = { fen, moves: [] };
  while (position.moves.length < plies && !rules.status(position).outcome) {
    await engine.newGame();
    position.moves.push(
      (
        await engine.bestMove({
          ...position,
          ...(position.moves.length % 2 ? { nodes: 10_000 } : play),
        })
      ).move,
    );
  }
  return position;
}

const mates = (piece, elo, times) =>
  percent(
    ['8/8/8/4k3/8/8/8/K?6', '8/8/2k5/8/8/8/5?2/7K'].flatMap((board) => Array(times).fill(board)),
    async (board, seed) => {
      const game = await playOut(board.replace('?', piece), 100, { elo, seed });
      return rules.status(game).outcome?.result === '1-0';
    },
  );

async function variety(elo, games) {
  const scores = new Map();
  for (let seed = 0; seed < games; seed++) {
    const { moves } = await playOut(undefined, 7, { elo, seed });
    const { fen } = rules.play({ moves: moves.slice(0, -1) }, moves.at(-1));
    scores.set(fen.split(' ')[0], (await engine.bestMove({ fen, nodes: 50_000 })).score.value);
  }
  return [scores.size, (Math.min(...scores.values()) / 100).toFixed(2)];
}

async function slowestMove(puzzles, elo) {
  let slowest = 0;
  for (const [seed, { fen }] of puzzles.slice(0, 300).entries()) {
    const started = performance.now();
    await engine.bestMove({ fen, elo, seed });
    slowest = Math.max(slowest, performance.now() - started);
  }
  return `${slowest.toFixed(0)} ms`;
}

export async function* habits({ data, scaled, processor }) {
  const all = puzzlesIn(data('puzzles/lichess_sample.csv'));
  const puzzles = all.slice(0, scaled(all.length));
  const queens = await hangingQueens(puzzles, 400);
  const matesInOne = puzzles.filter(
    ({ fen, moves }) => moves.length === 2 && rules.status({ fen, moves }).outcome,
  );
  const bands = BANDS.slice(1).map((top, band) =>
    puzzles.filter(({ rating }) => rating >= BANDS[band] && rating < top),
  );
  const rows = [];
  const solved = [];
  for (const elo of LEVELS) {
    const solving = (puzzle, seed) => solves(puzzle, { elo, seed });
    const takesQueen = async ({ fen, square }, seed) =>
      (await engine.bestMove({ fen, elo, seed })).move.slice(2, 4) === square;
    rows.push([
      elo,
      await percent(queens, takesQueen),
      await percent(matesInOne, solving),
      await mates('Q', elo, scaled(5)),
      await mates('R', elo, scaled(5)),
      ...(await variety(elo, scaled(20))),
      await slowestMove(puzzles, elo),
    ]);
    solved.push([elo]);
    for (const band of bands) solved.at(-1).push(await percent(band, solving));
  }
  engine.terminate();

  const sense = [`Takes a queen (${queens.length})`, `Mates in one (${matesInOne.length})`];
  const games = ['Wins KQK', 'Wins KRK', 'Openings', 'Worst of them'];
  yield { name: 'habits', head: ['Level', ...sense, ...games, 'Slowest move'], rows, processor };
  const ratings = bands.map((band, index) => `From ${BANDS[index]} (${band.length})`);
  yield { name: 'puzzles', head: ['Level', ...ratings], rows: solved };
}
