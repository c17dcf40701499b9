// Showing why a move that someone has tried is an error.

import { opponent, ROLES, turnOf } from '../common/fen.js';
import type { Explanation, Move, Params, Position, Role, Score, Side } from '../common/types.js';
import type { ReviewedMove } from '../engine/types.js';
import { formatScore, leadOf } from '../game/scores.js';
import { describeEnding } from '../game/words.js';
import type { Language } from '../messages/language.js';
import type { Rules } from '../rules/types.js';
import { combination } from './combination.js';

/** The score bears out a loss unless it makes up for more than this share of it. */
const SCORE_SLACK = 0.5;
/** A loss that takes more plies than this to collect may not be forced. */
const LONGEST_LOSS = 3;
/** The values of a sentence that would give the answer away. */
const SPOILERS = ['better', 'plan', 'missedMate'];
/** How a side stands, by the least Win% for it. */
const STANDINGS = [
  [80, 'winning'],
  [60, 'favourable'],
  [40, 'level'],
  [20, 'difficult'],
  [0, 'lost'],
] as const;

export interface Refutation extends Pick<Explanation, 'text' | 'arrows'> {
  /** The move that was tried, and what follows it. */
  moves: Move[];
}

/** A move that was tried in a position. */
interface Try {
  position: Position;
  judged: ReviewedMove;
  /** The score that the right move leads to. */
  best: Score;
}

type Point = Pick<Explanation, 'params' | 'line'> & Partial<Pick<Explanation, 'arrows'>>;

/**
 * Shows only what the move allows, since what it misses would give the answer away. The language
 * must have its review's sentences.
 */
export function refutationOf(rules: Rules, tried: Try, language: Language): Refutation {
  const { position, judged } = tried;
  const { moves = [], chess960 = false } = position;
  const move = rules.play(position, judged.uci);
  const { outcome } = rules.status({ ...position, moves: [...moves, move.uci] });
  if (outcome) return { text: `${describeEnding(outcome, language)}.`, arrows: [], moves: [move] };
  const point =
    allowedBy(judged) ??
    mateAfter(move, judged) ??
    lossAfter(rules, move, tried) ??
    dropAfter(rules, move, tried, language);
  const line = rules.newGame({ fen: move.fen, moves: point.line, chess960 }).history;
  const arrows = point.arrows ?? line.slice(0, 1).map(({ from, to }) => ({ from, to }));
  return { text: language.sentence(point.params) ?? '', arrows, moves: [move, ...line] };
}

/** The review's own reason, without what it says of the better move. */
function allowedBy({ explanation }: ReviewedMove): Point | undefined {
  if (explanation?.kind !== 'allowed') return;
  const told = Object.entries(explanation.params).filter(([name]) => !SPOILERS.includes(name));
  return { ...explanation, params: Object.fromEntries(told) };
}

const moverOf = ({ fen }: Move): Side => opponent(turnOf(fen));
const leadIn = ({ value }: Score, side: Side) => (side === 'white' ? value : -value);

function mateAfter(move: Move, { reply: { score, pv, pvSan } }: ReviewedMove): Point | undefined {
  const mateIn = -leadIn(score, moverOf(move));
  if (score.type !== 'mate' || mateIn <= 0) return;
  const params = { wording: 'allowsMate', mateIn, answer: pvSan[0] };
  return { params, line: pv.slice(0, 2 * mateIn - 1) };
}

/** The material that the best reply wins within two moves, if the score agrees that it is gone. */
function lossAfter(rules: Rules, move: Move, { position, judged }: Try): Point | undefined {
  const { score, pv, pvSan } = judged.reply;
  if (score.type === 'mate' || pv.length === 0) return;
  const after = { fen: move.fen, chess960: position.chess960 ?? false };
  const mover = moverOf(move);
  const { line } = combination(rules, after, pv.slice(0, LONGEST_LOSS + 1));
  const { fen, history } = rules.newGame({ ...after, moves: pv.slice(0, line.length + 1) });
  const leadAt = (at: Position) => leadOf(rules.internal.material(at), mover);
  const left = leadAt({ ...after, fen });
  const loss = leadAt(position) - left;
  const takenBy = (side: Side) =>
    [move, ...history].flatMap((each) => (moverOf(each) === side && each.captured) || []);
  const won = surplus(takenBy(opponent(mover)), takenBy(mover));
  const given = surplus(takenBy(mover), takenBy(opponent(mover)));
  const isBorneOut = leadIn(score, mover) / 100 <= left + SCORE_SLACK * loss;
  if (loss <= 0 || !won || !isBorneOut) return;
  return { params: { wording: 'youLose', answer: pvSan[0], won, ...(given && { given }) }, line };
}

/** The pieces that the other list does not match one for one, parted by spaces. */
function surplus(roles: Role[], others: Role[]): string {
  const among = (list: Role[], role: Role) => list.filter((each) => each === role);
  return Object.values(ROLES)
    .flatMap((role) => among(roles, role).slice(among(others, role).length))
    .join(' ');
}

function dropAfter(rules: Rules, move: Move, { judged, best }: Try, language: Language): Point {
  const { score, pv, pvSan } = judged.reply;
  const [after, before] = [score, best].map((each) => {
    const chances = rules.internal.winPercent(each, moverOf(move));
    return STANDINGS.find(([least]) => chances >= least)?.[1] ?? 'lost';
  });
  const [now, could] = [score, best].map((each) => formatScore(each, language));
  const outlook: Params =
    after === before
      ? { wording: 'scoreDrops', now, could }
      : { wording: 'youStand', after, before };
  return { params: { ...outlook, answer: pvSan[0] ?? move.san }, line: pv.slice(0, 1) };
}
