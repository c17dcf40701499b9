import type { Arrow } from '../board/view.js';
import { readEval, readNotes, writeNotes } from '../engine/review/notes.js';
import type { Score } from '../engine/types.js';

const COMMAND = /(\[%\w[^[\]]*\])/;
const COLORS: Record<string, string> = { G: 'green', R: 'red', Y: 'yellow', B: 'blue' };

/** A PGN comment: words for people, and commands for programs, such as `[%emt 0:00:07]`. */
export class Comment {
  /** The `[%eval]`, as it is written. */
  evalCommand?: string;
  /** A review's sentence, which is shown beside the board. */
  reason?: string;
  /** What is shown and edited. */
  text: string;
  readonly #commands: string[];

  constructor(written = '') {
    const { evalCommand, reason, rest } = readNotes(written);
    const parts = rest.split(COMMAND);
    const words = parts.filter((_, index) => index % 2 === 0).map((part) => part.trim());
    this.evalCommand = evalCommand;
    this.reason = reason;
    this.text = words.filter(Boolean).join(' ');
    this.#commands = parts.filter((_, index) => index % 2 === 1);
  }

  get score(): Score | undefined {
    return readEval(this.evalCommand)?.score;
  }

  /** As PGN has it. Absent if there is nothing to write. */
  get written(): string | undefined {
    const rest = joinComments(...this.#commands, this.text) ?? '';
    return writeNotes({ evalCommand: this.evalCommand, reason: this.reason, rest });
  }

  /** The arrows of `[%cal Ge2e4,Rd1h5]`, and the rings of `[%csl Yd5]`. */
  get arrows(): Arrow[] {
    return this.#commands.filter((command) => /^\[%c[as]l\s/.test(command)).flatMap(readArrows);
  }
}

/** Such as `Ge2e4, Rd5`. The letter of the colour may be left out. */
export function readArrows(text: string): Arrow[] {
  return [...text.matchAll(/\b([A-Z]?)([a-h][1-8])([a-h][1-8])?\b/g)].map(
    ([, letter, from, to = from]) => ({ from, to, color: COLORS[letter] ?? 'green' }),
  );
}

export function joinComments(...texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join(' ') || undefined;
}
