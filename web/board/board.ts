import { describePosition } from '../game/words.js';
import { setAria } from './aria.js';
import { Arrows } from './arrows.js';
import { drawBadges } from './badges.js';
import { alternativeCastlings } from './castling.js';
import { paint } from './paint.js';
import { Pieces } from './pieces.js';
import { promotionPicker } from './promotion.js';
import { type Point, Squares } from './squares.js';
import type { BoardView, Offer } from './view.js';

interface Drag {
  from: string;
  start: Point;
  /** The pointer's latest event. */
  pointer: PointerEvent;
  wasSelected: boolean;
}

/** The callbacks through which a board reports input. */
export interface BoardHandlers {
  /** Called when the user makes one of the view's moves. The board changes only at the next `show`. */
  onMove?(uci: string): void;
  /** Called when the user presses a square without choosing or moving a piece. */
  onPress?(square: string): void;
}

/** A board that takes moves by drag, tap or keyboard. It must be in a shadow root that has its styles. */
export class Board {
  readonly element: HTMLElement = document.createElement('div');
  readonly #pieces = new Pieces();
  readonly #squares = new Squares((square) => this.#press(square));
  readonly #arrows = new Arrows();
  readonly #badges = document.createElement('div');
  readonly #handlers: BoardHandlers;
  /** The view that is shown, with the alternative ways to castle added to its moves. */
  #view?: BoardView & Offer;
  #castlings = new Map<string, string>();
  #selected?: string;
  #drag?: Drag;
  #picker?: HTMLElement;
  /** A piece that was dropped on its square must not slide there again. */
  #isDropping = false;

  constructor(handlers: BoardHandlers) {
    this.#handlers = handlers;
    this.element.part.add('board');
    this.element.className = 'frame';
    this.#badges.className = 'badges';
    setAria(this.#badges, { hidden: 'true' });
    const layers = [this.#squares, this.#pieces, this.#arrows].map(({ element }) => element);
    this.element.append(paint(), ...layers, this.#badges);

    const squares = this.#squares.element;
    squares.onpointerdown = (event) => this.#pickUp(event);
    squares.onpointermove = (event) => {
      if (event.pointerId === this.#drag?.pointer.pointerId) this.#drag.pointer = event;
    };
    squares.onpointerup = (event) => this.#drop(this.#squares.at(event));
    squares.onpointercancel = () => this.#drop();
    // After a click, the arrow keys belong to the page again.
    squares.onclick = ({ detail }) => {
      if (detail > 0) squares.querySelector<HTMLElement>(':focus')?.blur();
    };
    // The press that opens the picker must not take the focus from it.
    this.element.onmousedown = (event) => {
      if (this.#picker?.isConnected) event.preventDefault();
    };
  }

  show(given: BoardView): void {
    const old = this.#view;
    const held = this.#selected;
    const heldPiece = held && this.#pieces.on(held);
    if (given.fen !== old?.fen || given.orientation !== old.orientation) {
      this.#pieces.show(given.fen, given.orientation ?? 'white', !this.#isDropping);
    }
    this.#squares.element.inert = Boolean(given.readonly);
    setAria(this.element, {
      role: given.readonly ? 'img' : undefined,
      label: given.readonly ? describePosition(given.fen) : undefined,
    });
    this.#castlings = alternativeCastlings(given, this.#pieces);
    const view = { ...given, moves: [...(given.moves ?? []), ...this.#castlings.keys()] };
    this.#view = view;
    if (view.fen !== old?.fen || `${view.moves}` !== `${old.moves}`) this.#picker?.remove();
    // A piece that is picked up for a premove stays in the hand when the reply comes.
    const isKept = held && this.#pieces.on(held) === heldPiece && this.#movesFrom(held).length > 0;
    if (!isKept) this.#drop();
    this.#select(isKept ? held : undefined);
    this.#arrows.show(view);
    this.#badges.replaceChildren(...drawBadges(view));
    this.#isDropping = false;
  }

  focus(): void {
    this.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Removes the listeners that would keep the board in memory. The next `show` adds them again. */
  release(): void {
    this.#pieces.destroy();
    this.#view = undefined;
    this.#drag = undefined;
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
    if (moves.length === 1) this.#handlers.onMove?.(this.#castlings.get(moves[0]) ?? moves[0]);
    else if (moves.length > 1) this.#promote(moves[0].slice(0, 4));
    else if (!this.#selected) this.#handlers.onPress?.(square);
  }

  #promote(squares: string): void {
    const focusedSquare = this.#squares.element.querySelector<HTMLElement>(':focus-visible');
    this.#picker = promotionPicker(squares.endsWith('8') ? 'w' : 'b', (role) => {
      this.#picker?.remove();
      focusedSquare?.focus({ preventScroll: true });
      if (role) this.#handlers.onMove?.(squares + role);
    });
    this.element.append(this.#picker);
    this.#picker.querySelector('button')?.focus();
  }

  #pickUp(event: PointerEvent): void {
    const square = this.#squares.at(event);
    if (!square || event.button !== 0 || !event.isPrimary) return;
    const wasSelected = square === this.#selected;
    if (!wasSelected) this.#press(square);
    if (square !== this.#selected) return;
    this.#drag = { from: square, start: this.#squares.pointOf(event), pointer: event, wasSelected };
    this.#followPointer(this.#drag);
    this.#squares.element.setPointerCapture(event.pointerId);
  }

  /** Runs at each frame, since the board may scroll or be redrawn under a pointer that stands still. */
  #followPointer(drag: Drag): void {
    if (drag !== this.#drag) return;
    const { x, y } = this.#squares.pointOf(drag.pointer);
    this.#pieces.displace(drag.from, { x: x - drag.start.x, y: y - drag.start.y });
    requestAnimationFrame(() => this.#followPointer(drag));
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
