import { part } from '../widgets/dom.js';
import { LOOKS } from './base.js';
import { reflect } from './mirror.js';
import type { CrosierBoard, CrosierGame } from './types.js';

/** The parts of the inner tag that the page can style through the outer one. */
const PARTS = `board, pieces, piece, square, light, dark, last, check, arrows, badge, evaluation, score,
  notice, button, panel, controls, moves, move, number, current, review, accuracy, verdict`;

type Source = HTMLElement & Pick<CrosierBoard, 'pgn' | 'orientation' | 'engine'>;

/** The review of a board's finished game, which is a `<crosier-game review>` that looks like the board. */
export class ReviewBox {
  readonly element: HTMLElement = part('div', 'review-box');
  readonly #source: Source;
  #game?: CrosierGame;

  constructor(source: Source) {
    this.#source = source;
  }

  get isOpen(): boolean {
    return this.#game !== undefined;
  }

  open(): void {
    const source = this.#source;
    const game = document.createElement('crosier-game');
    this.#game = Object.assign(game, {
      review: true,
      pgn: source.pgn,
      orientation: source.orientation,
    });
    game.setAttribute('exportparts', PARTS);
    for (const type of ['review', 'error']) {
      game.addEventListener(type, (event) => {
        const { detail, bubbles } = event as CustomEvent;
        source.dispatchEvent(new CustomEvent(type, { detail, bubbles }));
      });
    }
    this.follow();
    this.element.replaceChildren(game);
    game.ready.then(() => game.focus({ preventScroll: true }));
  }

  /** Takes up the board's looks and its engine. The review is flipped by its own button. */
  follow(): void {
    const game = this.#game;
    if (!game) return;
    game.engine = this.#source.engine;
    for (const name of [...LOOKS, 'assets', 'evaluation']) {
      const value = this.#source.getAttribute(name);
      if (name !== 'orientation' && value !== game.getAttribute(name)) reflect(game, name, value);
    }
  }

  close(): void {
    this.#game?.remove();
    this.#game = undefined;
  }
}
