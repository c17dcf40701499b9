// A game with its variations, as a tree of positions.

import type { Position, Score } from 'crosier';
import type { Game, GameMove } from 'crosier/rules';
import { joinScore, splitScore } from './scores.js';

export const PASS = '0000';

/** A position, and the move that led to it. */
export class MoveNode {
  /** The first carries on this line. */
  readonly children: MoveNode[] = [];
  readonly parent?: MoveNode;
  /** The root's has only a FEN. */
  readonly move: Omit<GameMove, 'comment' | 'variations'>;
  comment: string;
  score?: Score;

  constructor({ comment, variations: _, ...move }: GameMove, parent?: MoveNode) {
    this.move = move;
    this.parent = parent;
    ({ score: this.score, comment: this.comment } = splitScore(comment));
  }

  static fromGame({ startFen, comment, moves }: Game): MoveNode {
    const root = new MoveNode({ uci: '', san: '', fen: startFen, comment });
    root.#grow(moves);
    return root;
  }

  get fen(): string {
    return this.move.fen;
  }

  /** From the root to here. */
  get path(): MoveNode[] {
    const path: MoveNode[] = [];
    for (let node: MoveNode | undefined = this; node; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** From here to the end of this line. */
  get line(): MoveNode[] {
    const line: MoveNode[] = [];
    for (let node: MoveNode | undefined = this; node; node = node.children[0]) line.push(node);
    return line;
  }

  /** The first move of the innermost variation that this is in. */
  get variation(): MoveNode | undefined {
    return this.path.findLast((node) => node.parent && node.parent.children[0] !== node);
  }

  /** With the moves that led here, as far back as a pass, so that repetitions count. */
  position(chess960: boolean): Position {
    const { path } = this;
    const start = path.findLastIndex(({ parent, move }) => !parent || move.uci === PASS);
    const moves = path.slice(start + 1).map(({ move }) => move.uci);
    return { fen: path[start].fen, moves, chess960 };
  }

  /** The node after a move, which is added if it is new. */
  after(move: GameMove): MoveNode {
    return this.children.find((child) => child.move.san === move.san) ?? this.#add(move);
  }

  /** Makes this the first of its parent's moves. */
  promote(): void {
    this.remove();
    this.parent?.children.unshift(this);
  }

  remove(): void {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
  }

  /** This line, with its variations. */
  toMoves(): GameMove[] {
    return this.line.map((node) => {
      const siblings = node.parent?.children ?? [];
      const variations = siblings[0] === node ? siblings.slice(1) : [];
      return {
        ...node.move,
        comment: joinScore(node.score, node.comment),
        variations: variations.length > 0 ? variations.map((first) => first.toMoves()) : undefined,
      };
    });
  }

  #add(move: GameMove): MoveNode {
    const child = new MoveNode(move, this);
    this.children.push(child);
    return child;
  }

  #grow(moves: GameMove[]): void {
    let node: MoveNode = this;
    for (const move of moves) {
      const next = node.#add(move);
      for (const variation of move.variations ?? []) node.#grow(variation);
      node = next;
    }
  }
}
