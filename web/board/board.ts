import { Arrows } from './arrows.js';
import styles from './board.css?raw';
import { otherGestures } from './castling.js';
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
  readonly #arrows = new Arrows();
  readonly #onMove: (uci: string) => void;
  readonly #onIdlePress?: (square: string) => void;
  /** Its moves include the other gestures for castling. */
  #view?: BoardView;
  #castlings = new Map<string, string>();
  #selected?: string;
  #drag?: Drag;
  #picker?: HTMLElement;
  /** A piece that was dropped on its square must not slide there again. */
  #isDropping = false;

  /** `onIdlePress` hears of presses that neither choose a piece nor move one. */
  constructor(
    root: ShadowRoot,
    onMove: (uci: string) => void,
    onIdlePress?: (square: string) => void,
  ) {
    this.#onMove = onMove;
    this.#onIdlePress = onIdlePress;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    this.#frame.className = 'frame';
    this.#frame.append(this.#squares.element, this.#pieces.element, this.#arrows.element);
    root.append(this.#frame);

    const squares = this.#squares.element;
    squares.onpointerdown = (event) => this.#pickUp(event);
    squares.onpointermove = (event) => this.#carry(event);
    squares.onpointerup = (event) => this.#drop(this.#squares.at(event));
    squares.onpointercancel = () => this.#drop();
    // After a click, the arrow keys belong to the page again.
    squares.onclick = ({ detail }) => {
      if (detail > 0) squares.querySelector<HTMLElement>(':focus')?.blur();
    };
    // The press that opens the picker must not take the focus from it.
    this.#frame.onmousedown = (event) => {
      if (this.#picker?.isConnected) event.preventDefault();
    };
  }

  show(given: BoardView): void {
    const [old, held] = [this.#view, this.#selected];
    const heldPiece = held && this.#pieces.on(held);
    if (given.fen !== old?.fen || given.bottom !== old.bottom) {
      this.#pieces.show(given.fen, given.bottom, !this.#isDropping);
    }
    this.#castlings = otherGestures(given, this.#pieces);
    const view = { ...given, moves: [...given.moves, ...this.#castlings.keys()] };
    this.#view = view;
    if (view.fen !== old?.fen || `${view.moves}` !== `${old.moves}`) this.#picker?.remove();
    // A piece that is picked up for a premove stays in the hand when the reply comes.
    const isKept = held && this.#pieces.on(held) === heldPiece && this.#movesFrom(held).length > 0;
    if (!isKept) this.#drop();
    this.#select(isKept ? held : undefined);
    this.#arrows.show(view);
    this.#isDropping = false;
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
    if (moves.length === 1) this.#onMove(this.#castlings.get(moves[0]) ?? moves[0]);
    else if (moves.length > 1) this.#promote(moves[0].slice(0, 4));
    else if (!this.#selected) this.#onIdlePress?.(square);
  }

  #promote(squares: string): void {
    const keyed = this.#squares.element.querySelector<HTMLElement>(':focus-visible');
    this.#picker = promotionPicker(squares.endsWith('8') ? 'w' : 'b', (role) => {
      this.#picker?.remove();
      keyed?.focus({ preventScroll: true });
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
    } else if (square !== drag.from || drag.wasSelected) this.#select();
  }
}
