// The kinds of error that a person makes again and again, as the explanations of reviews show them.

import type { Explanation } from 'crosier';

/** Stored puzzles hold these keys. */
export const HABITS = {
  'allowed mate': { name: 'Allowed mates', claim: 'You allow mates' },
  'allowed backRank': { name: 'Back rank', claim: 'You leave your back rank weak' },
  'allowed hanging': { name: 'Hung pieces', claim: 'You hang pieces' },
  'allowed pawn': { name: 'Lost pawns', claim: 'You give away pawns' },
  'allowed fork': { name: 'Allowed forks', claim: 'You walk into forks' },
  'allowed line': { name: 'Allowed pins and skewers', claim: 'You walk into pins and skewers' },
  'allowed discovery': { name: 'Allowed discoveries', claim: 'You allow discovered attacks' },
  'allowed trap': { name: 'Trapped pieces', claim: 'You get pieces trapped' },
  'allowed defender': { name: 'Lost defenders', claim: 'You let defenders be removed' },
  'allowed promotion': { name: 'Allowed promotions', claim: 'You let pawns promote' },
  'allowed material': { name: 'Lost exchanges', claim: 'You lose material in exchanges' },
  'missed mate': { name: 'Missed mates', claim: 'You miss mates' },
  'missed hanging': { name: 'Missed free pieces', claim: 'You overlook free pieces' },
  'missed pawn': { name: 'Missed pawns', claim: 'You pass up pawns' },
  'missed fork': { name: 'Missed forks', claim: 'You miss forks' },
  'missed line': { name: 'Missed pins and skewers', claim: 'You miss pins and skewers' },
  'missed discovery': { name: 'Missed discoveries', claim: 'You miss discovered attacks' },
  'missed trap': { name: 'Missed traps', claim: 'You miss chances to trap a piece' },
  'missed defender': { name: 'Missed defenders', claim: 'You miss chances to remove a defender' },
  'missed promotion': { name: 'Missed promotions', claim: 'You miss promotions' },
  'missed material': { name: 'Missed material', claim: 'You miss chances to win material' },
};

export type Habit = keyof typeof HABITS;

/** A habit's name. It is undefined for an unknown key, which a puzzle from another release may have. */
export const habitName = (key?: string): string | undefined => HABITS[key as Habit]?.name;

/** Overlooking a mate in more moves than this does not count as a habit. */
const LONGEST_MATE = 5;
/** A pawn that falls later than this is lost to a worse position, and not to an oversight. */
const LONGEST_PAWN_PLIES = 3;

const FAMILIES: Record<string, string> = {
  hangingPiece: 'hanging',
  fork: 'fork',
  pin: 'line',
  skewer: 'line',
  discoveredAttack: 'discovery',
  doubleCheck: 'discovery',
  trappedPiece: 'trap',
  capturingDefender: 'defender',
  deflection: 'defender',
  promotion: 'promotion',
};

/** An error belongs to one habit at most, and to none unless it shows mate, a motif or a loss. */
export function habitOf(explanation: Explanation): Habit | undefined {
  const { kind, line, motifs, mateIn, material = 0 } = explanation;
  const names = motifs.map(({ name }) => name);
  if (mateIn !== undefined) {
    if (mateIn > LONGEST_MATE) return;
    return kind === 'allowed' && names.includes('backRankMate')
      ? 'allowed backRank'
      : `${kind} mate`;
  }
  const family = names.map((name) => FAMILIES[name]).find(Boolean);
  if (material === 1 && (family ?? 'hanging') === 'hanging')
    return line.length > LONGEST_PAWN_PLIES ? undefined : `${kind} pawn`;
  if (family) return `${kind} ${family}` as Habit;
  if (material > 1) return `${kind} material`;
}
