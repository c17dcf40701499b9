// A lesson's position, mirrored, shifted and with the colours swapped.

import type { Arrow } from 'crosier/board';
import { Comment, piecesOf, SQUARES } from 'crosier/game';
import type { Goal, Lesson } from './lessons.js';

/** A position to play out. The learner is to move. */
export interface Ending {
  fen: string;
  chess960?: boolean;
  goal: Goal;
  arrows: Arrow[];
}

const FILES = 'abcdefgh';

/** The lesson itself comes first. Each of the others differs from the one before in its colour. */
export function variantsOf(lesson: Lesson): Ending[] {
  return [false, true].flatMap((isInverse) =>
    [0, ...(lesson.shifts ?? [])].flatMap((shift) =>
      [false, true].map((isSwapped) => variant(lesson, shift, isSwapped !== isInverse, isSwapped)),
    ),
  );
}

function variant(lesson: Lesson, shift: number, isMirrored: boolean, isSwapped: boolean): Ending {
  const moved = ([file, rank]: string) => {
    const index = FILES.indexOf(file) + shift;
    return FILES[isMirrored ? 7 - index : index] + (isSwapped ? 9 - Number(rank) : rank);
  };
  const swapped = (letter: string) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
  const pieces = new Map<string, string>();
  for (const [square, letter] of piecesOf(lesson.board))
    pieces.set(moved(square), isSwapped ? swapped(letter) : letter);
  const board = SQUARES.map((square) => pieces.get(square) ?? ' ')
    .join('')
    .replace(/.{8}(?!$)/g, '$&/')
    .replace(/ +/g, ({ length }) => `${length}`);
  const arrows = new Comment(`[%cal ${lesson.arrows}]`).arrows.map(
    ({ from, to = from, color }) => ({ from: moved(from), to: moved(to), color }),
  );
  return { fen: `${board} ${isSwapped ? 'b' : 'w'} - - 0 1`, goal: lesson.goal, arrows };
}
