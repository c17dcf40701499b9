import { opponent, turnOf } from '../common/fen.js';
import type { Outcome, Score, Side } from '../common/types.js';
import { english, type Language } from '../messages/language.js';

/** A lead of this many centipawns fills three quarters of the way to the end of the bar. */
const BAR_SCALE = 400;
/** The words for a lead, each with the least centipawns for it. */
const LEADS = [
  [175, 'winning'],
  [75, 'better'],
  [30, 'edge'],
] as const;

/** White's advantage in a position, from -1 to 1. */
export function advantage({ type, value }: Score, fen: string): number {
  if (type === 'cp') return Math.tanh(value / BAR_SCALE);
  return Math.sign(value) || (turnOf(fen) === 'white' ? -1 : 1);
}

/** The score of a game that has ended on the board. */
export function finalScore({ reason }: Outcome): Score {
  return { type: reason === 'checkmate' ? 'mate' : 'cp', value: 0 };
}

/** Writes a score as a number, such as `+0.35`, or as a mate, such as `−M3`. */
export function formatScore({ type, value }: Score, language: Language = english): string {
  const sign = value > 0 ? '+' : value < 0 ? '−' : '';
  const count = Math.abs(value);
  if (type === 'cp') return sign + language.decimal(count / 100);
  return sign + language.say(count === 0 ? 'score.mate' : 'score.mateIn', { count });
}

/** Puts a score into words, such as "White is slightly better". */
export function describeScore(score: Score, language: Language = english): string {
  const side = score.value > 0 ? 'white' : 'black';
  const count = Math.abs(score.value);
  if (score.type === 'mate')
    return language.say(count === 0 ? 'score.mate' : 'score.mates', { side, count });
  const [, lead] = LEADS.find(([least]) => count >= least) ?? [0, 'level'];
  return language.say(`score.${lead}`, { side });
}

/** How many pawns' worth a side is ahead. */
export function leadOf(
  material: Record<Side, { pawns: number; pieces: number }>,
  side: Side,
): number {
  const total = (owner: Side) => material[owner].pawns + material[owner].pieces;
  return total(side) - total(opponent(side));
}
