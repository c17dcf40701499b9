// The endings' lessons: node --import tsx lessons.js STOCKFISH TABLES [LESSON...]. It compares each
// variant's result, and the verdict on each first move, with the tables, or else with Stockfish. It does
// the same for the moves that a learner would try later on, and plays each lesson out by its hints.

import { setUpPythonChess } from '../../scripts/lib/setup.js';
import { LazyEngine } from '../../www/src/app/lazy-engine.ts';
import { rules, startRules } from '../../www/src/app/rules.ts';
import { endingProblem, LESSONS, variantsOf } from '../../www/src/endings/index.ts';
import { Solver } from '../../www/src/solver/solver.ts';
import { output, path } from '../support/programs.js';
import { printTable } from './support.js';

const HINT_NODES = 300_000;
/** At each of its turns, a learner of this rating tries its likeliest moves. */
const LEARNER = { elo: 1400, tries: 4, turns: 12 };

const [stockfish, tables, ...ids] = process.argv.slice(2);
setUpPythonChess();
await startRules();
const engine = new LazyEngine();
/** A verdict does not depend on the reply that follows it, so that search is cut short. */
const hasty = {
  use: (task) =>
    engine.use((own) =>
      task({ ...own, analyse: (request) => own.analyse({ ...request, depth: 1 }) }),
    ),
};
const totals = {
  tables: { positions: [0, 0], first: [0, 0], later: [0, 0] },
  Stockfish: { positions: [0, 0], first: [0, 0], later: [0, 0] },
};

function count(source, kind, isRight, what) {
  totals[source][kind][0] += Number(isRight);
  totals[source][kind][1]++;
  if (!isRight) console.error(`Differs from ${source}: ${what}`);
}

/** The result of each position for the side to move, and who says so. */
function resultsOf(fens) {
  const script = path('tests/support/python/true_results.py');
  const input = JSON.stringify(fens);
  const results = JSON.parse(output(['python3', script, stockfish, tables], { input }));
  return new Map(fens.map((fen, index) => [fen, results[index]]));
}

const wantedBy = ({ goal }) => (goal === 'draw' ? 0 : 1);

/** Counts the verdict on each move, and returns those that are rightly accepted. */
async function checkMoves(kind, ending, position, moves, truth) {
  const { referee } = endingProblem(ending, hasty);
  const sound = [];
  for (const move of moves) {
    const { source, result } = truth.get(move.fen);
    const isAccepted = !('move' in (await referee(position, move)));
    const isSound = -result >= wantedBy(ending);
    const what = `${move.san} is ${isAccepted ? 'accepted' : 'refused'}, and leads to ${move.fen}`;
    if (kind) count(source, kind, isAccepted === isSound, what);
    if (isAccepted && isSound) sound.push(move);
  }
  return sound;
}

async function checkStarts(lesson) {
  const variants = variantsOf(lesson);
  const truth = resultsOf(
    variants.flatMap(({ fen }) => [fen, ...rules.legalMoves({ fen }).map((move) => move.fen)]),
  );
  for (const variant of variants) {
    const { fen } = variant;
    const start = truth.get(fen);
    count(start.source, 'positions', start.result === wantedBy(lesson), fen);
    await checkMoves('first', variant, { fen }, rules.legalMoves({ fen }), truth);
  }
}

/** The learner goes on with its likeliest move that keeps the result, or else with the hint. */
async function checkLaterMoves(lesson) {
  const [ending] = variantsOf(lesson);
  const solver = new Solver(endingProblem(ending, engine), engine, 0);
  for (let turn = 0; turn < LEARNER.turns && !solver.isOver && !solver.miss.value; turn++) {
    const { position, shown } = solver;
    const chances = await engine.use((own) => own.predict({ ...position, elo: LEARNER.elo }));
    const tries = chances.slice(0, LEARNER.tries).map(({ uci }) => rules.play(position, uci));
    const truth = resultsOf(tries.map(({ fen }) => fen));
    // The judges know nothing of repetitions, so the verdicts are asked for without the history.
    const kind = turn === 0 ? undefined : 'later';
    const [sound] = await checkMoves(kind, ending, { fen: shown.fen }, tries, truth);
    await solver.try(sound?.uci ?? (await hintFor(solver)));
  }
  solver.endPlayback();
}

async function hintFor({ position }) {
  return (await engine.use((own) => own.bestMove({ ...position, nodes: HINT_NODES }))).move;
}

async function playOut(lesson) {
  const solver = new Solver(endingProblem(variantsOf(lesson)[0], engine), engine, 0);
  while (!solver.isOver && !solver.miss.value) await solver.try(await hintFor(solver));
  solver.endPlayback();
  const line = solver.moves.value.map(({ san }) => san).join(' ');
  console.error(`${lesson.id}: ${line} ${solver.miss.value?.refutation.text ?? ''}`);
  return solver.isOver;
}

const lessons = LESSONS.filter(({ id }) => ids.length === 0 || ids.includes(id));
let solved = 0;
for (const lesson of lessons) {
  await checkStarts(lesson);
  await checkLaterMoves(lesson);
  solved += Number(await playOut(lesson));
}
printTable(
  ['Judge', 'Results', 'Verdicts on first moves', 'Verdicts on later moves'],
  Object.entries(totals).map(([source, counts]) => [
    source,
    ...Object.values(counts).map((pair) => pair.join(' of ')),
  ]),
);
console.log(`The hints solve ${solved} of ${lessons.length} lessons.`);
await engine.use((own) => own.terminate());
