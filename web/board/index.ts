// `crosier/board`: the board alone, which knows no rules and loads no wasm file.

import type { Arrow } from '../common/types.js';
import { Board, type BoardHandlers } from './board.js';
import type { BoardOptions } from './options.js';
import { boardStyles } from './styles.js';
import type { BoardView } from './view.js';

export { type Badge, type BoardView, type Offer, offerOf } from './view.js';
export type { Arrow, BoardHandlers, BoardOptions };

/** A board without rules, as `createBoard` returns it. */
export interface PlainBoard {
  /** Shows a position, and offers the view's moves to the user. */
  show(view: BoardView): void;
  /** The arrows and rings that the user has drawn. Each change by hand fires `arrows` on the host. */
  arrows: readonly Arrow[];
  /** Changes these options, and keeps the others. Throws if one is faulty. */
  configure(options: BoardOptions): void;
  /** Draws the board as it stands into a PNG of 960 by 960 pixels. */
  picture(): Promise<Blob>;
  /** Removes the board from its host. */
  destroy(): void;
}

/** Draws a board as wide as `host`, in a shadow root of it. */
export function createBoard(
  host: HTMLElement,
  options: BoardHandlers & BoardOptions = {},
): PlainBoard {
  const board = new Board({
    onMove: (uci) => options.onMove?.(uci),
    onPress: (square) => options.onPress?.(square),
    onError: (error) => options.onError?.(error),
    onArrows(arrows) {
      options.onArrows?.(arrows);
      host.dispatchEvent(new CustomEvent('arrows', { detail: arrows, bubbles: true }));
    },
  });
  let current: BoardOptions = options;
  board.configure(current);
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [boardStyles()];
  root.append(board.element);
  queueMicrotask(() => board.localizer.update());
  return {
    show(view) {
      board.show(view);
      // The host may have joined the page, or moved in it, since the last view.
      board.localizer.update();
    },
    get arrows() {
      return board.arrows;
    },
    set arrows(arrows) {
      board.arrows = arrows;
    },
    configure(changes) {
      board.configure({ ...current, ...changes });
      current = { ...current, ...changes };
    },
    picture: () => board.picture(),
    destroy() {
      board.release();
      board.element.remove();
    },
  };
}
