import { checkSquare } from '../common/input.js';
import type { Arrow, Score } from '../common/types.js';

const COMMAND = /(\[%\w[^[\]]*\])/;
const EVAL_COMMAND = /(\[%eval\s[^[\]]*\])\s*/;
/** Matches a score in pawns or a mate, and optionally the depth of the search. */
const EVAL_VALUE = /^\[%eval\s+(#?)([+-]?(?:\d+(?:\.\d*)?|\.\d+))\s*(?:,\s*(\d+)\s*)?\]$/;
/** A review's sentence begins with "Crosier:", which tells it from a person's words. */
const REASON = /Crosier:\s(?:inaccuracy|mistake|blunder)\.\s[^.]{1,400}\./;
const DRAWING = /^\[%c[as]l\s/;
const QUESTION = '[%ask]';
const COLORS: Record<string, string> = { G: 'green', R: 'red', Y: 'yellow', B: 'blue' };

/** A PGN comment: words for people, and commands for programs, such as `[%emt 0:00:07]`. */
export class Comment {
  /** @internal The `[%eval]`, as it is written. */
  evalCommand?: string;
  /** The sentence that a review has written. */
  reason?: string;
  /** The words that are shown and edited, without the commands and the review's sentence. */
  text: string;
  #commands: string[];

  /** Parses the text between a comment's braces. */
  constructor(written = '') {
    const parts = written.replace(EVAL_COMMAND, '').replace(REASON, '').split(COMMAND);
    const words = parts.filter((_, index) => index % 2 === 0).map((part) => part.trim());
    this.evalCommand = written.match(EVAL_COMMAND)?.[1];
    this.reason = written.match(REASON)?.[0];
    this.text = words.filter(Boolean).join(' ');
    this.#commands = parts.filter((_, index) => index % 2 === 1);
  }

  /** The score of its `[%eval]`. */
  get score(): Score | undefined {
    const [, mate, number] = this.evalCommand?.match(EVAL_VALUE) ?? [];
    if (number === undefined) return undefined;
    return { type: mate ? 'mate' : 'cp', value: Math.round(Number(number) * (mate ? 1 : 100)) };
  }

  /** The depth that the score was searched to, as it is written. */
  get depth(): string | undefined {
    return this.evalCommand?.match(EVAL_VALUE)?.[3];
  }

  /** The whole comment as PGN text, or undefined if it is empty. */
  get written(): string | undefined {
    return joinComments(this.evalCommand, ...this.#commands, this.text, this.reason);
  }

  /** The arrows of `[%cal Ge2e4,Rd1h5]`, and the rings of `[%csl Yd5]`. */
  get arrows(): Arrow[] {
    return this.#commands.filter((command) => DRAWING.test(command)).flatMap(readArrows);
  }

  /** PGN has four colours, so any other becomes green. */
  set arrows(arrows: readonly Arrow[]) {
    const items = arrows.map(writeArrow);
    const drawings = Object.entries({ csl: 'Ge4'.length, cal: 'Ge2e4'.length }).flatMap(
      ([name, length]) => {
        const own = items.filter((item) => item.length === length);
        return own.length > 0 ? `[%${name} ${own}]` : [];
      },
    );
    this.#commands = [...this.#commands.filter((command) => !DRAWING.test(command)), ...drawings];
  }

  /** Whether a reader must find the move that this comment follows. It is written as `[%ask]`. */
  get isQuestion(): boolean {
    return this.#commands.includes(QUESTION);
  }

  set isQuestion(isOn: boolean) {
    this.#commands = this.#commands.filter((command) => command !== QUESTION);
    if (isOn) this.#commands.push(QUESTION);
  }
}

function writeArrow({ from, to = from, color }: Arrow): string {
  const letter = Object.keys(COLORS).find((key) => COLORS[key] === color) ?? 'G';
  return letter + checkSquare(from) + (to === from ? '' : checkSquare(to));
}

/** Parses arrows and rings, such as `Ge2e4, Rd5`. The letter of the colour may be left out. */
export function readArrows(text: string): Arrow[] {
  return [...text.matchAll(/\b([A-Z]?)([a-h][1-8])([a-h][1-8])?\b/g)].map(
    ([, letter, from, to = from]) => ({ from, to, color: COLORS[letter] ?? 'green' }),
  );
}

export function joinComments(...texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join(' ') || undefined;
}
