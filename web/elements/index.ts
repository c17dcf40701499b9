// `crosier/element` defines the tags.

import { BoardElement } from './board.js';
import { GameElement } from './game.js';
import { PuzzleElement } from './puzzle.js';
import type {
  BoardProps,
  CrosierBoard,
  CrosierGame,
  CrosierPuzzle,
  GameProps,
  PuzzleProps,
} from './types.js';

export { setMessages } from '../messages/index.js';
export type { CrosierBoard, CrosierGame, CrosierPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'crosier-board': CrosierBoard;
    'crosier-game': CrosierGame;
    'crosier-puzzle': CrosierPuzzle;
  }
}

/** The props of a `div`, found without naming React's types, which a user may not have. */
type Usual<Elements> = Elements extends { div: infer Props } ? Omit<Props, 'ref'> : unknown;

// @ts-expect-error: React is not installed here, which is no error in a declaration file.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'crosier-board': BoardProps & Usual<this>;
      'crosier-game': GameProps & Usual<this>;
      'crosier-puzzle': PuzzleProps & Usual<this>;
    }
  }
}

const ELEMENTS = { board: BoardElement, game: GameElement, puzzle: PuzzleElement };

for (const [name, element] of Object.entries(ELEMENTS)) {
  if (globalThis.customElements && !customElements.get(`crosier-${name}`))
    customElements.define(`crosier-${name}`, element);
}
