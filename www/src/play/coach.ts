// What the coach looks for: a blunder that was just played, and a threat that is easy to miss.

import type { Engine, Line, Position, ReviewedMove } from 'crosier';
import { opponent, positionOf } from 'crosier/game';
import type { Move, Side } from 'crosier/rules';
import type { LazyEngine } from '../app/lazy-engine.js';
import type { Start } from '../app/reading.js';
import { rules } from '../app/rules.js';
import { capitalised } from '../app/words.js';
import { fensOf, type PlayedGame } from '../storage/played-game.js';

/** A sound move takes one such search, and an error a few shorter ones too. The time limit is for slow devices. */
const JUDGING = { nodes: 30_000, movetime: 100 };
/** The coach uses time on the clocks, and so keeps quiet once either has less than this. */
const SCRAMBLE_MS = 20_000;

const THREAT_NODES = 10_000;
/** The moves that people are likeliest to play are searched together, with this many nodes. */
const LIKELY = { moves: 10, nodes: 40_000 };
/** A threat is worth a warning if this share of players miss it. */
const OFTEN = 0.2;
const LONGEST_MATE = 3;
/** A line's tactic lies within this many plies. */
const TACTIC_PLIES = 5;

/** The tactics that a first move can be said to be, by their motifs. */
const TACTICS: Record<string, string> = {
  fork: 'a fork',
  skewer: 'a skewer',
  discoveredAttack: 'a discovered attack',
  doubleCheck: 'a double check',
};

export interface Threat {
  move: Move;
  text: string;
}

export const hasTimeToCoach = ({ clocks }: PlayedGame): boolean =>
  !clocks || Math.min(clocks.white, clocks.black) >= SCRAMBLE_MS;

/** The game's last move, if it is a blunder. */
export async function findBlunder(
  lazyEngine: LazyEngine,
  game: PlayedGame,
  signal: AbortSignal,
): Promise<ReviewedMove | undefined> {
  const before = positionOf({ ...game, moves: game.moves.slice(0, -1) });
  const move = game.moves[game.moves.length - 1].uci;
  const judged = await lazyEngine.use((engine) =>
    engine.judgeMove({ ...before, move, ...JUDGING, signal }),
  );
  return judged.judgement === 'blunder' ? judged : undefined;
}

/** What the opponent threatens, if players of this rating often let it happen. */
export function findThreat(
  lazyEngine: LazyEngine,
  game: PlayedGame,
  elo: number,
  signal: AbortSignal,
): Promise<Threat | undefined> {
  const position = positionOf(game);
  return lazyEngine.use(async (engine) => {
    if (rules.status(position).check) return;
    const passed = afterPass({ fen: fensOf(game).at(-1) as string, chess960: game.chess960 });
    const free = await engine.bestMove({ ...passed, nodes: THREAT_NODES, signal });
    if (free.move === null) return;
    const move = rules.play(passed, free.move);
    const aim = aimOf(passed, move, free, opponent(game.side));
    if (!aim) return;
    const share = await shareMissing(engine, game, move, elo, signal);
    if (share < OFTEN) return;
    const missing = share > 0.5 ? 'Most' : `About 1 in ${Math.round(1 / share)}`;
    const threatens = `${capitalised(opponent(game.side))} threatens ${aim}.`;
    return { move, text: `${threatens} ${missing} players of your rating would miss it.` };
  });
}

/** The tactic that a line's first move is, such as "a fork". */
export function tacticOf(position: Position, { pv }: Pick<Line, 'pv'>): string | undefined {
  const [from, to] = [pv[0].slice(0, 2), pv[0].slice(2, 4)];
  const motif = rules
    .motifs(position, pv.slice(0, TACTIC_PLIES))
    .find(({ name, squares }) => name in TACTICS && (squares[0] === to || squares[1] === from));
  return motif && TACTICS[motif.name];
}

/** The number of moves in which a side mates, if it does. */
export function mateFor(side: Side, { score }: Pick<Line, 'score'>): number | undefined {
  const moves = side === 'white' ? score.value : -score.value;
  return score.type === 'mate' && moves > 0 ? moves : undefined;
}

/** The position in which the side to move has passed. That side must not be in check. */
export function afterPass({ fen, chess960 }: Start): Start {
  const [board, turn, castling] = fen.split(' ');
  return { fen: `${board} ${turn === 'w' ? 'b' : 'w'} ${castling} - 0 1`, chess960 };
}

function aimOf(position: Position, move: Move, line: Line, side: Side): string | undefined {
  const mateIn = mateFor(side, line) ?? Infinity;
  if (mateIn === 1) return `mate with ${move.san}`;
  if (mateIn <= LONGEST_MATE) return `mate in ${mateIn}, starting with ${move.san}`;
  const tactic = tacticOf(position, line);
  if (tactic) return `${tactic} with ${move.san}`;
  if (move.captured) return `to take your ${move.captured} on ${move.to}`;
  if (move.promotion) return `to promote on ${move.to}`;
}

/** The share of players whose move is a blunder that the threat punishes. */
async function shareMissing(
  engine: Engine,
  game: PlayedGame,
  threat: Move,
  elo: number,
  signal: AbortSignal,
): Promise<number> {
  const request = { ...positionOf(game), signal };
  const best = await engine.bestMove({ ...request, nodes: THREAT_NODES });
  if (best.move === null) return 0;
  const likely = (await engine.predict({ ...request, elo })).slice(0, LIKELY.moves);
  const searchMoves = likely.map(({ uci }) => uci);
  const search = { ...request, searchMoves, lines: likely.length, nodes: LIKELY.nodes };
  let lines: Line[] = [];
  for await (const analysis of engine.analyse(search)) lines = analysis.lines;
  const missing = lines
    .filter(({ pv }) => pv[1] === threat.uci)
    .filter(({ score }) => rules.internal.judge(best.score, score, game.side) === 'blunder')
    .map(({ pv }) => pv[0]);
  return likely.reduce((sum, { uci, chance }) => sum + (missing.includes(uci) ? chance : 0), 0);
}
