import type { CrosierError } from '../common/error.js';
import type { Arrow } from '../common/types.js';
import { describePosition } from '../game/words.js';
import type { Language } from '../messages/language.js';
import { Localizer } from '../messages/localizer.js';
import { setAria } from './aria.js';
import { Arrows } from './arrows.js';
import { drawBadges } from './badges.js';
import { alternativeCastlings } from './castling.js';
import { Drawing } from './drawing.js';
import { minus, type Point } from './geometry.js';
import { type BoardOptions, checkBoardOptions } from './options.js';
import { paint } from './paint.js';
import { PieceSet } from './piece-set.js';
import { Pieces } from './pieces.js';
import { promotionPicker } from './promotion.js';
import { Squares } from './squares.js';
import type { BoardView, Offer } from './view.js';

const ANIMATION_MS = 200;

const placementOf = (fen = '') => fen.split(' ')[0];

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
  /** Called when the user has drawn or erased, with all the board's `arrows`. */
  onArrows?(arrows: readonly Arrow[]): void;
  /** Called when a piece's picture or a language cannot be loaded. */
  onError?(error: CrosierError): void;
}

/** A board that takes moves by drag, tap or keyboard. It must be in a shadow root that has its styles. */
export class Board {
  readonly element: HTMLElement = document.createElement('div');
  /** Follows the language of the nearest `lang`. */
  readonly localizer: Localizer;
  readonly #set = new PieceSet((error) => this.#handlers.onError?.(error));
  readonly #pieces = new Pieces(this.#set);
  readonly #squares = new Squares((square) => this.#press(square));
  readonly #arrows = new Arrows();
  readonly #drawing = new Drawing(this.#squares, {
    onBegin: (square, isByFinger) => this.#beginStroke(square, isByFinger),
    onSketch: () => this.#showArrows(),
    onChange: () => this.#handlers.onArrows?.(this.arrows),
  });
  readonly #badges = document.createElement('div');
  readonly #handlers: BoardHandlers;
  #animationMs = ANIMATION_MS;
  /** The view as it was given. */
  #given?: BoardView;
  /** The view that is shown, with the alternative ways to castle added to its moves. */
  #view?: BoardView & Offer;
  #castlings = new Map<string, string>();
  #selected?: string;
  #drag?: Drag;
  #picker?: HTMLElement;
  /** A piece that was dropped on its square must not slide there again. */
  #isDropping = false;

  constructor(handlers: BoardHandlers & { onLanguage?(language: Language): void }) {
    this.#handlers = handlers;
    this.localizer = new Localizer(this.element, {
      onChange: (language) => {
        if (this.#given) this.show(this.#given);
        handlers.onLanguage?.(language);
      },
      onError: (error) => handlers.onError?.(error),
    });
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

  /** The arrows and rings that the user can draw over and erase. */
  get arrows(): readonly Arrow[] {
    return this.#drawing.arrows;
  }

  set arrows(arrows: readonly Arrow[]) {
    this.#drawing.arrows = arrows;
    this.#showArrows();
  }

  /** Replaces all the options. If one is faulty it throws, and changes nothing. */
  configure(options: BoardOptions): void {
    checkBoardOptions(options);
    const { pieces, coordinates = 'inside', animation = ANIMATION_MS, drawable } = options;
    if (pieces !== this.#set.address) this.#pieces.clear();
    this.#set.address = pieces;
    this.#animationMs = animation;
    this.#drawing.isOn = Boolean(drawable);
    this.element.dataset.coordinates = coordinates;
    if (this.#given) this.show(this.#given);
  }

  show(given: BoardView): void {
    const old = this.#view;
    const held = this.#selected;
    const heldPiece = held && this.#pieces.on(held);
    const isPicture = Boolean(given.readonly) && !this.#drawing.isOn;
    this.#given = given;
    // A piece in the hand may have moved, so it is put down. The next frame lifts it again.
    if (this.#drag) this.#pieces.displace(this.#drag.from);
    this.#pieces.show(given.fen, given.orientation ?? 'white', this.#slideMs(given));
    this.#squares.element.inert = isPicture;
    setAria(this.element, {
      role: isPicture ? 'img' : undefined,
      label: isPicture ? describePosition(given.fen, this.localizer.language) : undefined,
    });
    this.#castlings = alternativeCastlings(given, this.#pieces);
    const moves = given.readonly ? [] : [...(given.moves ?? []), ...this.#castlings.keys()];
    const view = { ...given, moves };
    this.#view = view;
    if (view.fen !== old?.fen || `${view.moves}` !== `${old.moves}`) this.#picker?.remove();
    // A piece that is picked up for a premove stays in the hand when the reply comes.
    const isKept = held && this.#pieces.on(held) === heldPiece && this.#movesFrom(held).length > 0;
    if (!isKept) this.#drop();
    this.#select(isKept ? held : undefined);
    this.#badges.replaceChildren(...drawBadges(view));
    this.#isDropping = false;
    this.#drawing.isSaved = given.drawn !== undefined;
    this.arrows = given.drawn ?? this.arrows;
    if (placementOf(view.fen) !== placementOf(old?.fen)) this.#drawing.wipe();
  }

  /** Draws the board as it stands into a PNG. */
  async picture(): Promise<Blob> {
    const { drawPicture } = await import('./picture.js');
    return drawPicture(this.element);
  }

  focus(): void {
    this.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Ends any gesture, since a board that leaves the page never sees the pointer lift. */
  release(): void {
    this.#drop();
    this.#drawing.cancel();
  }

  #slideMs({ orientation }: BoardView): number {
    const isTurned = orientation !== this.#view?.orientation;
    const isStill = this.#isDropping || isTurned || matchMedia('(prefers-reduced-motion)').matches;
    return isStill ? 0 : this.#animationMs;
  }

  #showArrows(): void {
    if (this.#view) this.#arrows.show(this.#view, this.#drawing.shown);
  }

  /** While premoves wait, the right button is a plain press, with which players call them off. */
  #beginStroke(square: string, isByFinger: boolean): boolean {
    const hasPremoves = Boolean(this.#view?.premove?.length);
    if (hasPremoves && isByFinger) return false;
    this.#drop();
    this.#select();
    if (hasPremoves) this.#handlers.onPress?.(square);
    return !hasPremoves;
  }

  #select(square?: string): void {
    this.#selected = square;
    if (this.#view) this.#squares.show(this.#view, this.#pieces, this.localizer.language, square);
  }

  #movesFrom(start: string): readonly string[] {
    return this.#view?.moves.filter((move) => move.startsWith(start)) ?? [];
  }

  #press(square: string): void {
    const moves = this.#movesFrom(`${this.#selected}${square}`);
    const isNewChoice = moves.length === 0 && square !== this.#selected;
    this.#select(isNewChoice && this.#movesFrom(square).length > 0 ? square : undefined);
    // A finger that rests on the target of its move is not drawing.
    if (moves.length > 0) this.#drawing.cancel();
    if (moves.length === 1) this.#handlers.onMove?.(this.#castlings.get(moves[0]) ?? moves[0]);
    else if (moves.length > 1) this.#promote(moves[0].slice(0, 4));
    else if (!this.#selected) this.#handlers.onPress?.(square);
  }

  #promote(squares: string): void {
    const focusedSquare = this.#squares.element.querySelector<HTMLElement>(':focus-visible');
    const color = squares.endsWith('8') ? 'w' : 'b';
    this.#picker = promotionPicker(color, this.#set, this.localizer.language, (role) => {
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
    this.#pieces.displace(drag.from, minus(this.#squares.pointOf(drag.pointer), drag.start));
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
