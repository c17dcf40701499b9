import { signal } from '@preact/signals';
import type { GameMove } from 'crosier/rules';

/** Each move is shown for this long. */
const STEP_MS = 800;
const LAST_STEP_MS = 2 * STEP_MS;

/** A line that plays itself on the board, and is no part of any game. */
export class Playback {
  /** The line's moves. The first only gives the position where the line begins. */
  readonly moves: readonly GameMove[];
  readonly index = signal(0);
  #timer?: ReturnType<typeof setTimeout>;

  /** Starts at once. `onEnd` is called when the last move has been seen. */
  constructor(moves: readonly GameMove[], onEnd?: () => void) {
    this.moves = moves;
    const wait = () => {
      const isLast = this.index.peek() === moves.length - 1;
      this.#timer = setTimeout(isLast ? () => onEnd?.() : step, isLast ? LAST_STEP_MS : STEP_MS);
    };
    const step = () => {
      this.index.value++;
      wait();
    };
    wait();
  }

  get shown(): GameMove {
    return this.moves[this.index.value];
  }

  pause(index = this.index.peek()): void {
    clearTimeout(this.#timer);
    this.index.value = index;
  }
}
