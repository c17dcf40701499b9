import type { MoveNode } from '../game/tree.js';

/** A reader's way through a game with questions: how far they may go, and what they may see. */
export class Lesson {
  readonly #hidesLaterMoves: boolean;
  readonly #visited = new Set<MoveNode>();

  /** Unless it hides all later moves, it hides only those behind a question. */
  constructor(hidesLaterMoves: boolean) {
    this.#hidesLaterMoves = hidesLaterMoves;
  }

  /** The moves that answer the open question in a position. There are none once the reader has gone on. */
  answersAt({ children }: MoveNode): MoveNode[] {
    return this.#isLeft(children) ? [] : children.filter(({ comment }) => comment.isQuestion);
  }

  /** The node, or else the position of the first open question on the way to it. */
  limit(node: MoveNode): MoveNode {
    return node.path.find((each) => this.answersAt(each).length > 0) ?? node;
  }

  /** Notes that the reader has come to a node. Returns whether it is the first time. */
  visit(node: MoveNode): boolean {
    if (this.#visited.has(node)) return false;
    for (const each of node.path) this.#visited.add(each);
    return true;
  }

  /** Whether the reader may see a move, given that they may see the one before it. */
  shows({ parent }: MoveNode): boolean {
    if (!parent) return true;
    return this.#hidesLaterMoves
      ? this.#isLeft(parent.children)
      : this.answersAt(parent).length === 0;
  }

  #isLeft(children: MoveNode[]): boolean {
    return children.some((child) => this.#visited.has(child));
  }
}
