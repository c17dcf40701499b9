// Showing why a move that someone has tried is an error.

import type { Explanation, Position, ReviewedMove, Score } from 'crosier';
import { describeEnding, formatScore, opponent, turnOf } from 'crosier/game';
import type { Move, Role, Side } from 'crosier/rules';
import { playOut } from '../app/explanation.js';
import { leadOf, rules } from '../app/rules.js';
import { combination } from './combination.js';

/** The score bears out a loss unless it makes up for more than this share of it. */
const SCORE_SLACK = 0.5;
/** A loss that takes more plies than this to collect may not be forced. */
const LONGEST_LOSS = 3;
/** How a side stands, by the least Win% for it. */
const STANDINGS = [
  [80, 'winning'],
  [60, 'better'],
  [40, 'level'],
  [20, 'worse'],
  [0, 'losing'],
] as const;
const ROLES: Role[] = ['queen', 'rook', 'bishop', 'knight', 'pawn'];
const LIST = new Intl.ListFormat('en-GB');

export interface Refutation extends Pick<Explanation, 'text' | 'arrows'> {
  /** The move that was tried, and what follows it. */
  moves: Move[];
}

type Point = Pick<Explanation, 'text' | 'line'> & Partial<Pick<Explanation, 'arrows'>>;

/** Shows only what the move allows, since what it misses would give the answer away. */
export function refutationOf(judged: ReviewedMove, position: Position, best: Score): Refutation {
  const { uci, explanation } = judged;
  const { moves = [], chess960 = false } = position;
  const move = rules.play(position, uci);
  const { outcome } = rules.status({ ...position, moves: [...moves, uci] });
  if (outcome) return { text: `${describeEnding(outcome)}.`, arrows: [], moves: [move] };
  const point: Point =
    explanation?.kind === 'allowed'
      ? withoutAnswer(explanation)
      : (mateAfter(move, judged) ??
        lossAfter(move, judged, position) ??
        dropAfter(move, judged, best));
  const line = playOut(move.fen, point.line, chess960);
  const arrows = point.arrows ?? line.slice(0, 1).map(({ from, to }) => ({ from, to }));
  return { text: point.text, arrows, moves: [move, ...line] };
}

/** A sentence names the better move in a clause at its end. */
function withoutAnswer({ text, line, arrows, params: { better } }: Explanation): Point {
  const clause = better ? text.lastIndexOf(`; ${better}`) : -1;
  return { text: clause < 0 ? text : `${text.slice(0, clause)}.`, line, arrows };
}

const moverOf = ({ fen }: Move): Side => opponent(turnOf(fen));
const leadIn = ({ value }: Score, side: Side) => (side === 'white' ? value : -value);

function mateAfter(move: Move, { reply: { score, pv, pvSan } }: ReviewedMove): Point | undefined {
  const moves = -leadIn(score, moverOf(move));
  if (score.type !== 'mate' || moves <= 0) return;
  return { text: `It allows mate in ${moves}, by ${pvSan[0]}.`, line: pv.slice(0, 2 * moves - 1) };
}

/** The material that the best reply wins within two moves, if the score agrees that it is gone. */
function lossAfter(move: Move, { reply }: ReviewedMove, start: Position): Point | undefined {
  if (reply.score.type === 'mate' || reply.pv.length === 0) return;
  const { chess960 = false } = start;
  const mover = moverOf(move);
  const { line } = combination({ fen: move.fen, chess960 }, reply.pv.slice(0, LONGEST_LOSS + 1));
  const played = [move, ...playOut(move.fen, reply.pv.slice(0, line.length + 1), chess960)];
  const leadAt = (position: Position) => leadOf(rules.internal.material(position), mover);
  const left = leadAt({ fen: played[played.length - 1].fen, chess960 });
  const loss = leadAt(start) - left;
  const takenBy = (side: Side) =>
    played.flatMap((each) => (moverOf(each) === side && each.captured) || []);
  const lost = surplus(takenBy(opponent(mover)), takenBy(mover));
  const won = surplus(takenBy(mover), takenBy(opponent(mover)));
  const isBorneOut = leadIn(reply.score, mover) / 100 <= left + SCORE_SLACK * loss;
  if (loss <= 0 || lost.length === 0 || !isBorneOut) return;
  const price = won.length > 0 ? ` for ${named(won)}` : '';
  return { text: `After ${reply.pvSan[0]} you lose ${named(lost)}${price}.`, line };
}

/** The pieces that the other list does not match one for one, the most valuable first. */
function surplus(roles: Role[], others: Role[]): Role[] {
  const among = (list: Role[], role: Role) => list.filter((each) => each === role);
  return ROLES.flatMap((role) => among(roles, role).slice(among(others, role).length));
}

function named(roles: Role[]): string {
  const name = (role: Role) => {
    if (roles.indexOf(role) !== roles.lastIndexOf(role)) return `two ${role}s`;
    return role === 'queen' ? 'the queen' : `a ${role}`;
  };
  return LIST.format([...new Set(roles)].map(name));
}

function dropAfter(move: Move, { reply }: ReviewedMove, best: Score): Point {
  const standing = (score: Score) => {
    const chances = rules.internal.winPercent(score, moverOf(move));
    return STANDINGS.find(([least]) => chances >= least)?.[1];
  };
  const now = standing(reply.score);
  const could = standing(best);
  const outlook =
    now === could
      ? `the score is ${formatScore(reply.score)}, where it could be ${formatScore(best)}`
      : `you are ${now}, where you could be ${could}`;
  return { text: `After ${reply.pvSan[0] ?? move.san} ${outlook}.`, line: reply.pv.slice(0, 1) };
}
