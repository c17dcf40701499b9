import { moveNumber, numberLine, turnOf } from 'crosier/game';
import { capitalised, counted } from '../app/words.js';
import type { Solver } from '../solver/index.js';
import { dayOf, type Puzzle } from '../storage/puzzle.js';
import type { Day } from './schedule.js';

export function taskOf({ task, fen, error, score }: Puzzle): string {
  const goal = score.type === 'mate' && `mate in ${Math.abs(score.value)}`;
  if (task === 'improve')
    return `You played ${moveNumber(fen)}\u00a0${error.san} here. Find ${goal ? `the ${goal}` : 'what is better'}.`;
  const side = capitalised(turnOf(fen));
  const target = goal ? `the ${goal} that` : 'what';
  return `You have just played ${error.san}. Take ${side}'s side, and find ${target} it allows.`;
}

export function feedbackOf({ problem: { start }, state, moves, miss, hint }: Solver): {
  text: string;
  tone?: 'right' | 'wrong';
} {
  const sans = moves.value.map(({ san }) => san);
  const line = numberLine(sans, start.fen);
  if (state.value === 'solved') return { text: `Solved! ${line}`, tone: 'right' };
  if (state.value === 'shown') return { text: `The answer is ${line}` };
  if (state.value === 'checking') return { text: `Checking ${sans.at(-1)}…` };
  if (state.value === 'replying') return { text: `${sans.at(-1)} is right.`, tone: 'right' };
  if (hint.value) return { text: `Move the piece on ${hint.value}.` };
  if (miss.value) {
    const { move, refutation } = miss.value;
    if (!refutation) return { text: `${move.san} mates too, but there is a quicker way.` };
    return { text: `${move.san} is not it. ${refutation.text} Try again.`, tone: 'wrong' };
  }
  if (sans.length > 0)
    return { text: `${sans.at(-2)} is right. After ${sans.at(-1)}, go on.`, tone: 'right' };
  return { text: `${capitalised(turnOf(start.fen))} to move.` };
}

interface PracticeStatus {
  isFinding: boolean;
  /** The search for puzzles has failed. */
  isStuck: boolean;
  /** Some games are not reviewed yet. */
  isWaiting: boolean;
  /** A habit is chosen, and other habits still have puzzles today. */
  hasOthers: boolean;
}

/** Why no puzzle is on the board. */
export function noPuzzleText(
  { done, room, nextDue }: Day,
  { isFinding, isStuck, isWaiting, hasOthers }: PracticeStatus,
): { title: string; text: string; isDone?: boolean } {
  if (isFinding) {
    const text = 'Each of your errors is searched again, to see whether it has a clear answer.';
    return { title: 'Looking for puzzles…', text };
  }
  if (isStuck && room > 0)
    return { title: 'No puzzles can be made now', text: 'Reload the page to try again.' };
  if (isWaiting && room > 0) {
    const title = done > 0 ? 'No more puzzles yet' : 'No puzzles yet';
    return { title, text: 'They appear here as your games are reviewed.' };
  }
  if (done === 0 && nextDue === undefined)
    return { title: 'No puzzles yet', text: 'None of these errors has a clear answer.' };
  const practised = done > 0 ? `You practised ${counted(done, 'puzzle')}. ` : '';
  const next = nextDue === undefined ? '' : `The next one comes back ${whenDue(nextDue)}.`;
  if (hasOthers)
    return {
      title: 'Done with this habit',
      text: `${practised}Your other mistakes are waiting.`,
      isDone: true,
    };
  return { title: 'Done for today', text: practised + next, isDone: true };
}

const DAYS = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
const DAY_MS = 86_400_000;

/** The day on which a puzzle is due, such as "tomorrow" or "in 3 days". */
export const whenDue = (due: number): string =>
  DAYS.format(Math.round((dayOf(due) - dayOf(Date.now())) / DAY_MS), 'day');
