// The right moves of `<crosier-puzzle>`: those that it lists, and others that mate as fast.

import { CrosierError } from '../common/error.js';
import type { Move } from '../common/types.js';
import type { LiveGame } from '../rules/types.js';

/** A solution that is copied from a book has move numbers, dots and a result. */
const PUNCTUATION = /\b\d+\s*(?=[.…])|[.…]+|(1-0|0-1|1\/2-1\/2|\*)\s*$/g;
const TOKEN = /[()]|[^\s,()]+/g;
/** The search for a mate blocks the page, so it gives up after this many positions. */
const MAX_POSITIONS = 1000;

/** A position in the tree of a solution's moves. */
export interface Step {
  before?: Step;
  /** The move that led here. */
  move?: Move;
  /** The steps that can follow. The first is the main line. */
  next: Step[];
}

/** Parses a solution, and checks its moves by playing them in `game`. */
export function readSolution(game: LiveGame, text: string): Step {
  const start: Step = { next: [] };
  const replaced: Step[] = [];
  let step = start;
  const back = () => {
    game.undo();
    step = step.before ?? refuse('has a variation in place of no move');
  };
  for (const token of text.replace(PUNCTUATION, ' ').match(TOKEN) ?? []) {
    if (token === '(') {
      replaced.push(step);
      back();
    } else if (token === ')') {
      const { before, move } = replaced.pop() ?? refuse('closes a bracket that is not open');
      while (step !== before) back();
      step = follow(step, game.play(move as Move));
    } else step = follow(step, game.play(token));
  }
  if (replaced.length > 0) refuse('leaves a bracket open');
  if (start.next.length === 0) refuse('should name a move');
  return start;
}

function refuse(fault: string): never {
  throw new CrosierError('bad-option', `solution ${fault}`);
}

function listedAfter({ next }: Step, { uci }: Move): Step | undefined {
  return next.find(({ move }) => move?.uci === uci);
}

/** The step after a move, which is added if it is new. */
function follow(before: Step, move: Move): Step {
  const known = listedAfter(before, move);
  if (known) return known;
  const step = { before, move, next: [] };
  before.next.push(step);
  return step;
}

/** Returns the step that the solver's move leads to, if it is right. `game` has just played the move. */
export function stepAfter(step: Step, move: Move, game: LiveGame): Step | undefined {
  const listed = listedAfter(step, move);
  if (listed) return listed;
  const line = isMate(move) ? [] : longestDefence(game, mateLength(step) - 1, { positions: 0 });
  if (!line) return;
  const added = follow(step, move);
  line.reduce(follow, added);
  return added;
}

const isMate = (move?: Move) => move?.san.endsWith('#');

/** The number of moves in which the main line mates, or 0 if it does not end in mate. */
function mateLength(start: Step): number {
  let plies = 0;
  let step = start;
  for (; step.next.length > 0; plies++) [step] = step.next;
  return isMate(step.move) && plies % 2 === 1 ? (plies + 1) / 2 : 0;
}

/** The longest line by which the side to move is mated within `moves`, or undefined if it escapes. */
function longestDefence(
  game: LiveGame,
  moves: number,
  spent: { positions: number },
): Move[] | undefined {
  if (moves <= 0) return;
  let longest: Move[] | undefined;
  for (const reply of game.legalMoves()) {
    game.play(reply);
    const line = forcedMate(game, moves, spent);
    game.undo();
    if (!line) return;
    if (line.length >= (longest?.length ?? 0)) longest = [reply, ...line];
  }
  return longest;
}

/** A line by which the side to move forces mate within `moves`, if there is one. */
function forcedMate(
  game: LiveGame,
  moves: number,
  spent: { positions: number },
): Move[] | undefined {
  if (++spent.positions > MAX_POSITIONS) return;
  const legal = game.legalMoves();
  const mate = legal.find(isMate);
  if (mate || moves === 1) return mate && [mate];
  const isCheck = ({ san }: Move) => Number(san.endsWith('+'));
  for (const move of legal.sort((one, other) => isCheck(other) - isCheck(one))) {
    game.play(move);
    const line = longestDefence(game, moves - 1, spent);
    game.undo();
    if (line) return [move, ...line];
    if (spent.positions > MAX_POSITIONS) return;
  }
}
