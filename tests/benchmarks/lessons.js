// The endings' lessons: node --import tsx lessons.js STOCKFISH TABLES [LESSON...]. It compares each
// variant's result, and the verdict on each first move, with the tables, or else with Stockfish. Then
// it plays each lesson out by its hints.

import { setUpPythonChess } from '../../scripts/lib/setup.js';
import { LazyEngine } from '../../www/src/app/lazy-engine.ts';
import { rules, startRules } from '../../www/src/app/rules.ts';
import { endingProblem, LESSONS, variantsOf } from '../../www/src/endings/index.ts';
import { Solver } from '../../www/src/solver/solver.ts';
import { output, path } from '../support/programs.js';
import { printTable } from './support.js';

const HINT_NODES = 300_000;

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
  tables: { positions: [0, 0], verdicts: [0, 0] },
  Stockfish: { positions: [0, 0], verdicts: [0, 0] },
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

async function check(lesson) {
  const variants = variantsOf(lesson);
  const wanted = lesson.goal === 'draw' ? 0 : 1;
  const truth = resultsOf(
    variants.flatMap(({ fen }) => [fen, ...rules.legalMoves({ fen }).map((move) => move.fen)]),
  );
  for (const variant of variants) {
    const { position, referee } = endingProblem(variant, hasty);
    const start = truth.get(variant.fen);
    count(start.source, 'positions', start.result === wanted, variant.fen);
    for (const move of rules.legalMoves(position)) {
      const { source, result } = truth.get(move.fen);
      const isAccepted = !('move' in (await referee(position, move)));
      count(source, 'verdicts', isAccepted === -result >= wanted, `${move.san} in ${variant.fen}`);
    }
  }
}

async function playOut(lesson) {
  const solver = new Solver(endingProblem(variantsOf(lesson)[0], engine), engine, 0);
  while (!solver.isOver && !solver.miss.value) {
    const { move } = await engine.use((own) =>
      own.bestMove({ ...solver.position, nodes: HINT_NODES }),
    );
    await solver.try(move);
  }
  solver.endPlayback();
  const line = solver.moves.value.map(({ san }) => san).join(' ');
  console.error(`${lesson.id}: ${line} ${solver.miss.value?.refutation.text ?? ''}`);
  return solver.isOver;
}

const lessons = LESSONS.filter(({ id }) => ids.length === 0 || ids.includes(id));
let solved = 0;
for (const lesson of lessons) {
  await check(lesson);
  solved += Number(await playOut(lesson));
}
printTable(
  ['Judge', 'Results that agree', 'Verdicts that agree'],
  Object.entries(totals).map(([source, { positions, verdicts }]) => [
    source,
    positions.join(' of '),
    verdicts.join(' of '),
  ]),
);
console.log(`The hints solve ${solved} of ${lessons.length} lessons.`);
await engine.use((own) => own.terminate());
