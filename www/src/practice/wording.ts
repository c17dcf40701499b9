import { moveNumber, numberLine, opponent, turnOf } from 'crosier/game';
import { capitalised, counted } from '../app/words.js';
import { type Goal, MOVES_TO_HOLD } from '../endings/index.js';
import type { Solver } from '../solver/index.js';
import { dayOf, type Puzzle } from '../storage/puzzle.js';
import type { AnyCard } from './deck.js';
import type { Day } from './schedule.js';

export const GOALS: Record<Goal, { name: string; task: string; success: string }> = {
  mate: { name: 'Mate', task: 'Give mate', success: 'Checkmate!' },
  win: { name: 'Win', task: 'Play to win', success: 'You have won it! The rest is easy.' },
  draw: {
    name: 'Draw',
    task: `Hold the draw, for ${MOVES_TO_HOLD} moves at most`,
    success: 'You have held the draw!',
  },
};

function goalOf(card: AnyCard): Goal | undefined {
  if (card.kind === 'lesson') return card.lesson.goal;
  return card.kind === 'spoilt' ? 'win' : undefined;
}

export function taskOf(card: AnyCard, { problem: { start } }: Solver): string {
  const side = capitalised(turnOf(start.fen));
  if (card.kind === 'lesson') return `You are ${side}. ${GOALS[card.lesson.goal].task}.`;
  if (card.kind === 'spoilt')
    return `You let the win go here with ${moveNumber(start.fen)}\u00a0${card.error.played.san}. Win it this time.`;
  if (card.kind !== 'opening') return puzzleTaskOf(card.puzzle);
  const slip = card.newSlipAt === undefined ? '' : ' You played another in a game.';
  return `Play the move of your ${side} repertoire.${slip}`;
}

function puzzleTaskOf({ gameId, task, fen, error, score }: Puzzle): string {
  const goal = score.type === 'mate' && `mate in ${Math.abs(score.value)}`;
  if (task === 'improve')
    return `You played ${moveNumber(fen)}\u00a0${error.san} here. Find ${goal ? `the ${goal}` : 'what is better'}.`;
  const side = turnOf(fen);
  const target = goal ? `the ${goal} that` : 'what';
  if (!gameId)
    return `${capitalised(opponent(side))} has just played ${error.san}. Find ${target} it allows.`;
  return `You have just played ${error.san}. Take ${capitalised(side)}'s side, and find ${target} it allows.`;
}

export function feedbackOf(
  card: AnyCard,
  { problem: { start, referee }, state, moves, miss, hint }: Solver,
): { text: string; tone?: 'right' | 'wrong' } {
  const sans = moves.value.map(({ san }) => san);
  const line = numberLine(sans, start.fen);
  const goal = goalOf(card);
  const praise = goal ? `keeps the ${goal === 'draw' ? 'draw' : 'win'}` : 'is right';
  if (state.value === 'solved') {
    const reached = goal && (line.endsWith('#') ? 'mate' : goal);
    const solved = card.kind === 'opening' ? `Right: ${line}` : `Solved! ${line}`;
    return { text: reached ? GOALS[reached].success : solved, tone: 'right' };
  }
  if (state.value === 'shown') return { text: `${goal ? 'One way' : 'The answer'} is ${line}` };
  if (state.value === 'checking') return { text: `Checking ${sans.at(-1)}…` };
  if (state.value === 'replying') return { text: `${sans.at(-1)} ${praise}.`, tone: 'right' };
  if (hint.value) return { text: `Move the piece on ${hint.value}.` };
  if (miss.value) {
    const { move, refutation } = miss.value;
    if (!refutation) return { text: `${move.san} mates too, but there is a quicker way.` };
    const verdict = referee ? '' : `${move.san} is not it. `;
    return { text: `${verdict}${refutation.text} Try again.`, tone: 'wrong' };
  }
  if (sans.length > 0)
    return { text: `${sans.at(-2)} ${praise}. After ${sans.at(-1)}, go on.`, tone: 'right' };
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
  /** New puzzles come from the levels' games. */
  wantsTactics: boolean;
}

/** Why no puzzle is on the board. */
export function noPuzzleText(
  { done, room, nextDue }: Day,
  { isFinding, isStuck, isWaiting, hasOthers, wantsTactics }: PracticeStatus,
): { title: string; text: string; isDone?: boolean } {
  if (isFinding) {
    const text = wantsTactics
      ? "Two of Crosier's levels are playing each other, and their blunders become your puzzles."
      : 'Each of your errors is searched again, to see whether it has a clear answer.';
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
  const practised = done > 0 ? `You practised ${counted(done, 'position')}. ` : '';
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

/** The day on which a card is due, such as "tomorrow" or "in 3 days". */
export const whenDue = (due: number): string =>
  DAYS.format(Math.round((dayOf(due) - dayOf(Date.now())) / DAY_MS), 'day');
