// Drawing arrows and rings by hand: with the right button, by holding a finger down, or by keys.

import type { Arrow } from '../common/types.js';
import { ARROW_COLORS } from './arrows.js';
import { distance, type Point } from './geometry.js';
import type { Squares } from './squares.js';

/** A finger begins to draw once it has rested this long, within this many squares of where it landed. */
const HOLD_MS = 450;
const HOLD_SLACK = 0.25;
const RIGHT_BUTTON = 2;
/** These are the keys' places, since a French keyboard has its digits under Shift. */
const COLOR_KEY = /^(?:Digit|Numpad)([1-4])$/;

interface Listener {
  /** Called before a stroke begins. It may return false to refuse it. */
  onBegin(square: string, isByFinger: boolean): boolean;
  /** Called when the stroke in progress has changed. */
  onSketch(): void;
  onChange(): void;
}

interface Stroke extends Record<keyof Arrow, string> {
  by: 'mouse' | 'finger' | 'keys';
}

const placeOf = ({ from, to = from }: Arrow) => from + to;
const nameOf = (arrow: Arrow) => placeOf(arrow) + (arrow.color ?? 'green');

export class Drawing {
  isOn = false;
  arrows: readonly Arrow[] = [];
  /** Whether the page saves the arrows. If so, no click or move erases them. */
  isSaved = false;
  /** The names of the arrows that the user has drawn. The others are the page's. */
  readonly #byHand = new Set<string>();
  readonly #squares: Squares;
  readonly #listener: Listener;
  #stroke?: Stroke;
  #hold?: { start: Point; timer: ReturnType<typeof setTimeout> };

  constructor(squares: Squares, listener: Listener) {
    this.#squares = squares;
    this.#listener = listener;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listen: (event: HTMLElementEventMap[Type]) => void,
    ) => {
      const options = { capture: true, passive: false };
      squares.element.addEventListener(type, (event) => this.isOn && listen(event), options);
    };
    on('pointerdown', (event) => this.#onDown(event));
    on('pointermove', (event) => this.#onMove(event));
    on('pointerup', (event) => this.#onUp(event));
    on('pointercancel', () => this.cancel());
    on('keydown', (event) => this.#onKey(event));
    on('focusin', ({ target }) => this.#extend('keys', (target as HTMLButtonElement).value));
    on('contextmenu', (event) => event.preventDefault());
    // A finger that draws must not scroll the page.
    on('touchmove', (event) => this.#stroke && event.preventDefault());
  }

  /** The arrows, with the one that is being drawn. */
  get shown(): readonly Arrow[] {
    return this.#stroke ? [...this.arrows, this.#stroke] : this.arrows;
  }

  /** Gives up the stroke in progress. */
  cancel(): void {
    clearTimeout(this.#hold?.timer);
    this.#hold = undefined;
    this.#stroke = undefined;
    this.#listener.onSketch();
  }

  /** Erases what the user has drawn, unless the page saves it. */
  wipe(): void {
    if (!this.isSaved) this.#change(this.arrows.filter((each) => !this.#byHand.has(nameOf(each))));
    this.#byHand.clear();
  }

  #onDown(event: PointerEvent): void {
    const from = this.#squares.at(event);
    if (!from || !event.isPrimary) return;
    this.cancel();
    const isRight = event.button === RIGHT_BUTTON;
    if (isRight || event.shiftKey) {
      event.stopPropagation();
      // The keys are those of Lichess.
      const isRed = isRight && (event.shiftKey || event.ctrlKey);
      const isBlue = event.altKey || event.metaKey;
      this.#begin('mouse', from, Number(isRed) + 2 * Number(isBlue));
      this.#squares.element.setPointerCapture(event.pointerId);
    } else if (event.pointerType !== 'mouse') {
      const timer = setTimeout(() => this.#begin('finger', from), HOLD_MS);
      this.#hold = { start: this.#squares.pointOf(event), timer };
    }
  }

  #onMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (this.#hold && distance(this.#squares.pointOf(event), this.#hold.start) > HOLD_SLACK)
      clearTimeout(this.#hold.timer);
    this.#extend(event.pointerType === 'mouse' ? 'mouse' : 'finger', this.#squares.at(event));
  }

  #onUp(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const stroke = this.#stroke;
    const to = this.#squares.at(event);
    this.cancel();
    if (stroke && to) this.#finish({ ...stroke, to });
    else if (!stroke && event.button === 0) this.wipe();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const stroke = this.#stroke;
    const digit = Number(event.code.match(COLOR_KEY)?.[1]);
    const erases = event.key === 'Delete' || event.key === 'Backspace';
    if (!digit && !erases && !(stroke && event.key === 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    this.cancel();
    if (erases) this.#change([]);
    else if (digit && stroke) this.#finish({ ...stroke, color: ARROW_COLORS[digit - 1] });
    else if (digit) this.#begin('keys', (event.target as HTMLButtonElement).value, digit - 1);
  }

  #begin(by: Stroke['by'], from: string, color = 0): void {
    if (!this.#listener.onBegin(from, by === 'finger')) return;
    this.#stroke = { by, from, to: from, color: ARROW_COLORS[color] };
    this.#listener.onSketch();
  }

  #extend(by: Stroke['by'], to?: string): void {
    if (!to || this.#stroke?.by !== by || this.#stroke.to === to) return;
    this.#stroke.to = to;
    this.#listener.onSketch();
  }

  /** Drawing over an arrow of the same colour erases it. A finger has no keys, so it takes the colours in turn. */
  #finish({ by, ...drawn }: Stroke): void {
    const old = this.arrows.find((arrow) => placeOf(arrow) === placeOf(drawn));
    const others = this.arrows.filter((arrow) => placeOf(arrow) !== placeOf(drawn));
    const oldColor = old ? (old.color ?? 'green') : '';
    const color = by === 'finger' ? ARROW_COLORS[ARROW_COLORS.indexOf(oldColor) + 1] : drawn.color;
    const arrow = { ...drawn, color };
    this.#byHand.add(nameOf(arrow));
    this.#change(color && color !== oldColor ? [...others, arrow] : others);
  }

  #change(arrows: readonly Arrow[]): void {
    if (`${arrows.map(nameOf)}` === `${this.arrows.map(nameOf)}`) return;
    this.arrows = arrows;
    this.#listener.onSketch();
    this.#listener.onChange();
  }
}
