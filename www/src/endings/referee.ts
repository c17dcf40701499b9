// Playing an ending out against the engine, which names any move that lets the result go.

import type { Line, Position, Score } from 'crosier';
import { describeEnding, leadOf, opponent, turnOf } from 'crosier/game';
import type { Move, Side } from 'crosier/rules';
import type { LazyEngine } from '../app/lazy-engine.js';
import { rules } from '../app/rules.js';
import type { Miss, Problem } from '../solver/index.js';
import { isWrongBishop } from './fortress.js';
import type { Ending } from './variants.js';

const NODES = 200_000;
/** A lead in this range of centipawns may be a win or a draw, so it gets a longer search. */
const UNCLEAR = { from: 110, to: 350, nodes: 2_000_000 };
/** After that search, a lead from here on counts as a win. */
const WINNING = 200;
/** A draw counts as held after this many of the learner's moves. */
export const MOVES_TO_HOLD = 12;
/** A win counts as reached once the learner has gained this many pawns' worth, and is still winning. */
const DECISIVE_GAIN = 3;
/** The engine chooses among its best moves that are within these centipawns, or this share of its score. */
const PRESSING = { lines: 5, slack: 30, share: 0.1, elo: 2400 };
const SHOWN_PLIES = 3;

function leadFor(side: Side, { type, value }: Score): number {
  const lead = side === 'white' ? value : -value;
  return type === 'mate' ? Math.sign(lead) * 100_000 - lead : lead;
}

/** The engine's best line, and the result for the side that has just moved: 1, 0 or -1. */
async function resultAfter(
  position: Position & { fen: string },
  engine: LazyEngine,
): Promise<{ line: Line; result: number }> {
  const mover = opponent(turnOf(position.fen));
  const search = async (nodes: number) =>
    (await engine.use((searcher) => searcher.bestMove({ ...position, nodes }))) as Line;
  let line = await search(NODES);
  if (isWrongBishop(position.fen)) return { line, result: 0 };
  const size = Math.abs(leadFor(mover, line.score));
  if (size >= UNCLEAR.from && size < UNCLEAR.to) line = await search(UNCLEAR.nodes);
  const lead = leadFor(mover, line.score);
  return { line, result: Math.abs(lead) < WINNING ? 0 : Math.sign(lead) };
}

/** Where all moves draw, or all lose, a search would as soon give up. A strong player keeps trying. */
async function pressingMove(position: Position, side: Side, engine: LazyEngine): Promise<string> {
  return engine.use(async (searcher) => {
    let lines: Line[] = [];
    const request = { ...position, lines: PRESSING.lines, nodes: NODES };
    for await (const update of searcher.analyse(request)) lines = update.lines;
    const { type, value } = lines[0].score;
    const slack = type === 'mate' ? 0 : Math.max(PRESSING.slack, PRESSING.share * Math.abs(value));
    const least = leadFor(side, lines[0].score) - slack;
    const sound = lines.flatMap(({ score, pv }) => (leadFor(side, score) >= least ? pv[0] : []));
    const chances = await searcher.predict({ ...position, elo: PRESSING.elo });
    return chances.find(({ uci }) => sound.includes(uci))?.uci ?? sound[0];
  });
}

/** Whether the rest is easy: material has been won, or the danger has gone. */
function isSettled({ fen, chess960, goal }: Ending, now: Position): boolean {
  const side = turnOf(fen);
  const material = rules.internal.material(now);
  const lead = leadOf(material, side);
  const { pawns, pieces } = material[opponent(side)];
  if (goal === 'draw') return pawns === 0 && lead >= 0;
  const gain = lead - leadOf(rules.internal.material({ fen, chess960 }), side);
  const isBare = pawns + pieces === 0 && material[side].pieces > 0;
  return goal === 'win' && (isBare || gain >= DECISIVE_GAIN);
}

async function rule(
  ending: Ending,
  position: Position,
  move: Move,
  engine: LazyEngine,
): Promise<Miss | { reply?: string }> {
  const { goal, chess960 } = ending;
  const moves = [...(position.moves ?? []), move.uci];
  const after = (...replies: string[]) => ({ ...position, moves: [...moves, ...replies] });
  const refuse = (why: string, replies: string[] = []): Miss => {
    const line = rules.newGame({ fen: move.fen, moves: replies, chess960 }).history;
    const text = `${move.san} lets the ${goal === 'draw' ? 'draw' : 'win'} go. ${why}.`;
    const arrows = line.slice(0, 1).map(({ from, to }) => ({ from, to }));
    return { move, refutation: { text, arrows, moves: [move, ...line] } };
  };
  const { outcome } = rules.status(after());
  if (outcome)
    return goal === 'draw' || outcome.reason === 'checkmate' ? {} : refuse(describeEnding(outcome));
  // The search gets no history, since it would take a position's first return for a draw.
  const { line, result } = await resultAfter({ fen: move.fen, chess960 }, engine);
  if (result < (goal === 'draw' ? 0 : 1)) {
    const why = `${line.pvSan[0]} then ${result < 0 ? 'wins' : 'holds the draw'}`;
    return refuse(why, line.pv.slice(0, SHOWN_PLIES));
  }
  const isHeld = moves.length >= 2 * MOVES_TO_HOLD - 1;
  const isEasy = isSettled(ending, after(line.pv[0]));
  if (goal === 'draw' ? isHeld || isEasy : isEasy && isSettled(ending, after())) return {};
  const reply =
    goal === 'mate' ? line.pv[0] : await pressingMove(after(), turnOf(move.fen), engine);
  const drawn = goal !== 'draw' && rules.status(after(reply)).outcome;
  return drawn ? refuse(describeEnding(drawn), [reply]) : { reply };
}

export function endingProblem(ending: Ending, engine: LazyEngine): Problem {
  const { fen, chess960 } = ending;
  return {
    position: { fen, chess960 },
    start: { fen, uci: '' },
    answers: [],
    referee: (position, move) => rule(ending, position, move, engine),
  };
}
