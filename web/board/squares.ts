import { SQUARES } from '../common/fen.js';
import { pieceName } from '../game/words.js';
import type { Language } from '../messages/language.js';
import type { Point } from './geometry.js';
import type { Pieces } from './pieces.js';
import type { BoardView } from './view.js';

const ARROW_STEPS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The squares, as buttons: they show the marks, and serve keyboards and screen readers. */
export class Squares {
  readonly element: HTMLElement = document.createElement('div');
  readonly #buttons = SQUARES.map(() => document.createElement('button'));

  constructor(onPress: (square: string) => void) {
    this.element.className = 'squares';
    this.element.setAttribute('role', 'group');
    this.element.append(...this.#buttons);
    for (const [index, button] of this.#buttons.entries()) {
      // The board is one stop for the Tab key.
      button.tabIndex = index === 56 ? 0 : -1;
      // This handles the keyboard only. A pointer's press is handled as it goes down, so that it can drag.
      button.onclick = ({ detail }) => {
        if (detail === 0) onPress(button.value);
      };
      button.onkeydown = (event) => this.#onKey(index, event);
    }
  }

  show(
    { fen, orientation, moves = [], lastMove, check, premove, free }: BoardView,
    pieces: Pieces,
    language: Language,
    selected?: string,
  ): void {
    this.element.setAttribute('aria-label', language.say('board'));
    const checkedKing = check ? `${fen.split(' ')[1]}k` : 'none';
    for (const [index, button] of this.#buttons.entries()) {
      const square = SQUARES[orientation === 'black' ? 63 - index : index];
      const piece = pieces.on(square);
      const dark = (index + (index >> 3)) % 2 === 1;
      const marks = {
        dark,
        light: !dark,
        selected: square === selected,
        occupied: piece !== undefined,
        movable: moves.some((move) => move.startsWith(square)),
        target: !free && moves.some((move) => move.startsWith(`${selected}${square}`)),
        last: lastMove?.includes(square) ?? false,
        premove: `${premove ?? ''}`.includes(square),
        check: piece === checkedKing,
      };
      button.className = Object.entries(marks)
        .flatMap(([name, isOn]) => (isOn ? name : []))
        .join(' ');
      button.part.value = `square ${square} ${button.className}`;
      button.value = square;
      button.dataset.file = index >= 56 ? square[0] : '';
      button.dataset.rank = index % 8 === 0 ? square[1] : '';
      button.setAttribute(
        'aria-label',
        piece ? `${square}, ${pieceName(piece, language)}` : square,
      );
      button.setAttribute('aria-pressed', `${square === selected}`);
    }
  }

  pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { x: (8 * (clientX - left)) / width, y: (8 * (clientY - top)) / height };
  }

  at(event: PointerEvent): string | undefined {
    const { x, y } = this.pointOf(event);
    return this.#button(Math.floor(x), Math.floor(y))?.value;
  }

  #button(column: number, row: number): HTMLButtonElement | undefined {
    return column >= 0 && column < 8 ? this.#buttons[8 * row + column] : undefined;
  }

  #onKey(index: number, event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    // At an edge the focus stays, and the page must not scroll instead.
    event.preventDefault();
    const next = this.#button((index % 8) + step[0], (index >> 3) + step[1]);
    if (!next) return;
    for (const button of this.#buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }
}
