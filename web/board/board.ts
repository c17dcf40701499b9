import styles from './board.css?raw';
import { Pieces } from './pieces.js';
import { promotionPicker } from './promotion.js';
import { Squares } from './squares.js';
import type { BoardView } from './view.js';

interface Drag {
  from: string;
  x: number;
  y: number;
  wasSelected: boolean;
}

/** A board on which moves are dragged, tapped or keyed. It fills a shadow root. */
export class Board {
  readonly #frame = document.createElement('div');
  readonly #pieces = new Pieces();
  readonly #squares = new Squares((square) => this.#press(square));
  readonly #onMove: (uci: string) => void;
  #view?: BoardView;
  #selected?: string;
  #drag?: Drag;
  #picker?: HTMLElement;
  /** A piece that was dropped on its square must not slide there again. */
  #isDropping = false;

  constructor(root: ShadowRoot, onMove: (uci: string) => void) {
    this.#onMove = onMove;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    this.#frame.className = 'frame';
    this.#frame.append(this.#squares.element, this.#pieces.element);
    root.append(this.#frame);

    const squares = this.#squares.element;
    squares.onpointerdown = (event) => this.#pickUp(event);
    squares.onpointermove = (event) => this.#carry(event);
    squares.onpointerup = (event) => this.#drop(this.#squares.at(event));
    squares.onpointercancel = () => this.#drop();
  }

  show(view: BoardView): void {
    const old = this.#view;
    if (view.fen === old?.fen && view.bottom === old.bottom && `${view.moves}` === `${old.moves}`)
      return;
    this.#view = view;
    this.#picker?.remove();
    this.#drop();
    this.#pieces.show(view.fen, view.bottom, !this.#isDropping);
    this.#select();
  }

  destroy(): void {
    this.#pieces.destroy();
    this.#frame.remove();
  }

  #select(square?: string): void {
    this.#selected = square;
    if (this.#view) this.#squares.show(this.#view, this.#pieces, square);
  }

  #movesFrom(start: string): readonly string[] {
    return this.#view?.moves.filter((move) => move.startsWith(start)) ?? [];
  }

  #press(square: string): void {
    const moves = this.#movesFrom(`${this.#selected}${square}`);
    const isNewChoice = moves.length === 0 && square !== this.#selected;
    this.#select(isNewChoice && this.#movesFrom(square).length > 0 ? square : undefined);
    if (moves.length === 1) this.#onMove(moves[0]);
    else if (moves.length > 1) this.#promote(moves[0].slice(0, 4));
  }

  #promote(squares: string): void {
    this.#picker = promotionPicker(squares.endsWith('8') ? 'w' : 'b', (role) => {
      this.#picker?.remove();
      this.#squares.element
        .querySelector<HTMLElement>('[tabindex="0"]')
        ?.focus({ preventScroll: true });
      if (role) this.#onMove(squares + role);
    });
    this.#frame.append(this.#picker);
    this.#picker.querySelector('button')?.focus();
  }

  #pickUp(event: PointerEvent): void {
    const square = this.#squares.at(event);
    if (!square || event.button !== 0 || !event.isPrimary) return;
    const wasSelected = square === this.#selected;
    if (!wasSelected) this.#press(square);
    if (square !== this.#selected) return;
    this.#drag = { from: square, x: event.clientX, y: event.clientY, wasSelected };
    this.#squares.element.setPointerCapture(event.pointerId);
  }

  #carry({ clientX, clientY }: PointerEvent): void {
    const drag = this.#drag;
    if (drag) this.#pieces.displace(drag.from, { x: clientX - drag.x, y: clientY - drag.y });
  }

  #drop(square?: string): void {
    const drag = this.#drag;
    if (!drag) return;
    this.#drag = undefined;
    this.#pieces.displace(drag.from);
    if (square && this.#movesFrom(drag.from + square).length > 0) {
      this.#isDropping = true;
      this.#press(square);
      this.#isDropping = false;
    } else if (square !== drag.from || drag.wasSelected) this.#select();
  }
}
