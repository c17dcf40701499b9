// The kinds of error that a person makes again and again, as the reasons of reviews show them.

import type { Explanation } from 'crosier';

const habit = (name: string, claim: string, task: string) => ({ name, claim, task });

/** Each habit's name, what it says of the user, and a task against it. Stored puzzles hold these keys. */
export const HABITS = {
  'allowed mate': habit(
    'Allowed mates',
    'You allow mates',
    'Before each move, find every check that your opponent would have, and where your king would go.',
  ),
  'allowed backRank': habit(
    'Back rank',
    'You leave your back rank weak',
    'Give your king an escape square before your last rook leaves the back rank.',
  ),
  'allowed hanging': habit(
    'Hung pieces',
    'You hang pieces',
    'Before you let go of a piece, ask what can take it there, and what it has stopped guarding.',
  ),
  'allowed pawn': habit(
    'Lost pawns',
    'You give away pawns',
    'Before each move, count the attackers and the defenders of each pawn that can be taken.',
  ),
  'allowed fork': habit(
    'Allowed forks',
    'You walk into forks',
    'Keep your pieces guarded, and look for squares from which a knight or a queen would attack two.',
  ),
  'allowed line': habit(
    'Allowed pins and skewers',
    'You walk into pins and skewers',
    'When your king or queen shares a line with another piece, ask who can attack along it.',
  ),
  'allowed discovery': habit(
    'Allowed discoveries',
    'You allow discovered attacks',
    'Look through each enemy piece that stands in front of a bishop, rook or queen, as if it had moved.',
  ),
  'allowed trap': habit(
    'Trapped pieces',
    'You get pieces trapped',
    'Before a piece goes forward or to the edge, find its way back.',
  ),
  'allowed defender': habit(
    'Lost defenders',
    'You let defenders be removed',
    'When a piece has one defender, ask whether that one can be taken or drawn away.',
  ),
  'allowed promotion': habit(
    'Allowed promotions',
    'You let pawns promote',
    'Each move, count the steps that an enemy passed pawn needs, and name the piece that stops it.',
  ),
  'allowed material': habit(
    'Short combinations',
    'You lose material to short combinations',
    "Before each move, follow your opponent's checks and captures until the position is quiet.",
  ),
  'ignored threat': habit(
    'Ignored threats',
    'You overlook threats',
    "After each of your opponent's moves, ask what they would play if it were their turn again.",
  ),
  'allowed threat': habit(
    'Allowed attacks',
    'You let pieces be attacked',
    'Before each move, ask what your opponent could attack next, and how you would answer.',
  ),
  'allowed draw': habit(
    'Allowed draws',
    'You let opponents escape with a draw',
    'When you are winning, check each move for a stalemate, a repetition or endless checks.',
  ),
  'missed mate': habit(
    'Missed mates',
    'You miss mates',
    'When the enemy king has few squares, look at every check first, even one that gives up a piece.',
  ),
  'missed hanging': habit(
    'Missed free pieces',
    'You overlook free pieces',
    "After each of your opponent's moves, look at every capture that you have.",
  ),
  'missed pawn': habit(
    'Missed pawns',
    'You pass up pawns',
    'Each move, count the attackers and the defenders of each pawn that you can take.',
  ),
  'missed fork': habit(
    'Missed forks',
    'You miss forks',
    "Name your opponent's unguarded pieces each move, and look for a square that attacks two.",
  ),
  'missed line': habit(
    'Missed pins and skewers',
    'You miss pins and skewers',
    'Look for two enemy pieces on one line, and attack a pinned piece once more.',
  ),
  'missed discovery': habit(
    'Missed discoveries',
    'You miss discovered attacks',
    'When a piece of yours blocks your bishop, rook or queen, try its most forcing moves.',
  ),
  'missed trap': habit(
    'Missed traps',
    'You miss chances to trap a piece',
    'When an enemy piece comes forward, count its safe squares, and see whether you can attack it.',
  ),
  'missed defender': habit(
    'Missed defenders',
    'You miss chances to remove a defender',
    'When one defender spoils your idea, look for a way to take it or draw it away.',
  ),
  'missed promotion': habit(
    'Missed promotions',
    'You miss promotions',
    'When a pawn is near its goal, work out the push first, even if it costs a piece.',
  ),
  'missed material': habit(
    'Missed material',
    'You miss chances to win material',
    'Look at your checks and captures before any quiet move, and follow each to its end.',
  ),
  'missed threat': habit(
    'Missed attacks',
    'You miss moves that make a threat',
    'Before a quiet move or a recapture, look for a move that attacks something and must be answered.',
  ),
  'missed draw': habit(
    'Missed draws',
    'You miss saving draws',
    'When you are losing, look for endless checks, a repetition or a stalemate.',
  ),
  'exposed king': habit(
    'King safety',
    'You leave your king exposed',
    'Castle in the first ten moves, and move a pawn in front of your king only when you must.',
  ),
  'slow development': habit(
    'Development',
    'You fall behind in development',
    'Bring out every knight and bishop before you move a piece twice, unless something can be won.',
  ),
  'passive pieces': habit(
    'Passive pieces',
    'You let your pieces go passive',
    'When nothing is forced, find your worst piece, and give it an open line or a safe square.',
  ),
  'pawn play': habit(
    'Pawn play',
    'You misplay your pawns',
    'Before a pawn move or a trade, picture the pawns after it: which are weak, and which can still break?',
  ),
  'passed pawns': habit(
    'Passed pawns',
    'You underrate passed pawns',
    'Before each pawn move or trade, ask who gets a passed pawn, and who can stop it.',
  ),
  'bad trades': habit(
    'Bad trades',
    'You make the wrong trades',
    'Before a trade, compare the two pieces, and ask whom the position without them suits.',
  ),
  'idle king': habit(
    'Idle king',
    'You leave your king idle in endings',
    'Once the queens are off, bring your king towards the centre before you push pawns.',
  ),
  unconverted: habit(
    'Won positions',
    'You let won games slip',
    "Once you are winning, slow down: stop your opponent's threats first, and then trade pieces.",
  ),
};

export type Habit = keyof typeof HABITS;

/** A habit's name. It is undefined for an unknown key, which a puzzle from another release may have. */
export const habitName = (key?: string): string | undefined => HABITS[key as Habit]?.name;

/** Overlooking a mate in more moves than this does not count as a habit. */
const LONGEST_MATE = 5;
/** A pawn that falls later than this is lost to a worse position, and not to an oversight. */
const LONGEST_PAWN_PLIES = 3;
/** A piece that falls in a line this short was simply taken, even if it is taken back at a loss. */
const LONGEST_HANGING_PLIES = 2;

const BY_REASON = new Map<string, Habit>([
  ['kingSafety', 'exposed king'],
  ['castling', 'exposed king'],
  ['development', 'slow development'],
  ['passivePiece', 'passive pieces'],
  ['openFile', 'passive pieces'],
  ['outpost', 'passive pieces'],
  ['pawnBreak', 'pawn play'],
  ['structure', 'pawn play'],
  ['passedPawn', 'passed pawns'],
  ['badTrade', 'bad trades'],
  ['kingActivity', 'idle king'],
]);

/** The wordings for a threat that stood before the move. */
const IGNORED = new Set(['leavesAttacked', 'ignoresTactic', 'ignoresLoss', 'ignores']);
const CAPTURES = new Set(['letsTake', 'passesUp']);

const FAMILIES = new Map([
  ['hangingPiece', 'hanging'],
  ['fork', 'fork'],
  ['pin', 'line'],
  ['skewer', 'line'],
  ['discoveredAttack', 'discovery'],
  ['doubleCheck', 'discovery'],
  ['trappedPiece', 'trap'],
  ['capturingDefender', 'defender'],
  ['deflection', 'defender'],
  ['promotion', 'promotion'],
]);

/** An error belongs to one habit at most. One from an earlier release has no `reason`, and goes by its tactic. */
export function habitOf(explanation: Explanation): Habit | undefined {
  const { kind, reason = 'material' } = explanation;
  if (reason === 'mate' || reason === 'material') return tacticOf(explanation);
  if (reason === 'threat') return threatOf(explanation);
  return reason === 'draw' ? `${kind} draw` : BY_REASON.get(reason);
}

function threatOf({ kind, params: { wording, piece } }: Explanation): Habit {
  if (IGNORED.has(String(wording))) return 'ignored threat';
  if (CAPTURES.has(String(wording))) return `${kind} ${piece === 'pawn' ? 'pawn' : 'hanging'}`;
  return `${kind} threat`;
}

function tacticOf({ kind, line, motifs, mateIn, material = 0 }: Explanation): Habit | undefined {
  const names = motifs.map(({ name }) => name);
  if (mateIn !== undefined) {
    if (mateIn > LONGEST_MATE) return;
    return kind === 'allowed' && names.includes('backRankMate')
      ? 'allowed backRank'
      : `${kind} mate`;
  }
  const family = names.map((name) => FAMILIES.get(name)).find(Boolean);
  if (material === 1 && (family ?? 'hanging') === 'hanging')
    return line.length > LONGEST_PAWN_PLIES ? undefined : `${kind} pawn`;
  if (family) return `${kind} ${family}` as Habit;
  if (material > 1)
    return `${kind} ${line.length > LONGEST_HANGING_PLIES ? 'material' : 'hanging'}`;
}
