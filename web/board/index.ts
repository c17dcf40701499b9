// `crosier/board`: the board alone, which knows no rules and loads no wasm file.

import { Board, type BoardHandlers } from './board.js';
import { boardStyles } from './styles.js';
import type { BoardView } from './view.js';

export type { Arrow } from '../common/types.js';
export type { BoardHandlers } from './board.js';
export { type Badge, type BoardView, type Offer, offerOf } from './view.js';

/** A board without rules, as `createBoard` returns it. */
export interface PlainBoard {
  /** Shows a position, and offers the view's moves to the user. */
  show(view: BoardView): void;
  /** Removes the board from its host. */
  destroy(): void;
}

/** Draws a board as wide as `host`, in a shadow root of it. */
export function createBoard(host: HTMLElement, handlers: BoardHandlers = {}): PlainBoard {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const board = new Board(handlers);
  root.adoptedStyleSheets = [boardStyles()];
  root.append(board.element);
  return {
    show: (view) => board.show(view),
    destroy() {
      board.release();
      board.element.remove();
    },
  };
}
