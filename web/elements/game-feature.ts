// What `<crosier-game>` and its features know of each other. Each feature loads only where it is used.

import type { BoardView } from '../board/view.js';
import type { Score } from '../common/types.js';
import type { MoveTree } from '../game/move-tree.js';
import type { MoveNode } from '../game/tree.js';
import type { Localizer } from '../messages/localizer.js';
import type { Rules } from '../rules/types.js';
import type { SharedEngine } from './shared-engine.js';

export interface EditOptions {
  /** Whether only the cursor's comments or glyphs change, so that the rest of the list stays. */
  isLocal?: boolean;
}

/** The tag, as its features see it. */
export interface GameHost {
  rules: Rules;
  tree: MoveTree;
  engine: SharedEngine;
  localizer: Localizer;
  cursor(): MoveNode;
  visit(node: MoveNode): void;
  /** Plays a move from the cursor. If the reader may not edit, it only follows a move that is there. */
  play(uci: string): void;
  /** Changes the tree, and fires `change`. `change` may return the new cursor. */
  edit(change: (cursor: MoveNode) => MoveNode | undefined, options?: EditOptions): void;
  draw(): void;
  /** Draws the list of moves anew. */
  relist(): void;
  emit(type: string, detail: unknown): void;
  report(error: unknown, retry?: () => void): void;
}

/** What the attributes ask of the features. */
export interface Wishes {
  /** Whether later moves are hidden, and the words stand under the board. */
  isLesson: boolean;
  lines: number;
}

/** One of the things that an attribute adds to `<crosier-game>`. It serves a single game. */
export interface GameFeature {
  element: HTMLElement;
  /** Draws the feature for the cursor, and returns what it changes on the board. */
  update(): Partial<BoardView>;
  /** Ends any search. The next `update` may start it again. */
  stop?(): void;
  onMove?(uci: string): void;
  onPress?(): void;
  /** Where the reader gets to when they ask for a node. */
  limit?(node: MoveNode): MoveNode;
  shows?(node: MoveNode): boolean;
  /** The engine's score for the position shown, once it has one. */
  score?(): Score | undefined;
  /** A mark to show on a move that has none. */
  nagOf?(node: MoveNode): number | undefined;
}
