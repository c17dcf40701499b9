// A game with its variations, as a tree of positions.

import { NULL_MOVE } from '../common/fen.js';
import type { Arrow, Game, GameMove, Position } from '../common/types.js';
import { Comment, joinComments } from './comment.js';
import { isAssessment, isMoveMark } from './glyphs.js';

/** A position carries this much history: enough for repetitions, and below the limit on moves. */
const HISTORY_PLIES = 1000;

/** A position, and the move that led to it. */
export class MoveNode {
  /** The moves from here. The first continues this line, and the others start variations. */
  readonly children: MoveNode[] = [];
  /** The position before the move. The root has none. */
  readonly parent?: MoveNode;
  /** The move that led here. The root's move has only a FEN. */
  readonly move: Pick<GameMove, 'uci' | 'san' | 'fen' | 'clockMs'>;
  /** The comment that introduces a variation, or that resumes a line after one. */
  readonly commentBefore: Comment;
  /** The comment after the move. The root's is that of the game. */
  readonly comment: Comment;
  /** The move's numeric annotation glyphs (NAGs), such as 2 for `?`. */
  nags: number[];
  readonly #resumesLine: boolean;

  /** @internal */
  constructor(given: GameMove, parent?: MoveNode) {
    const { uci, san, fen, clockMs, commentBefore, comment, nags = [] } = given;
    this.move = { uci, san, fen, ...(clockMs !== undefined && { clockMs }) };
    this.parent = parent;
    this.commentBefore = new Comment(commentBefore);
    this.comment = new Comment(comment);
    this.nags = nags;
    this.#resumesLine = commentBefore !== undefined && parent?.children.length === 0;
  }

  /** @internal */
  static fromGame({ startFen, comment, moves }: Game): MoveNode {
    const root = new MoveNode({ uci: '', san: '', fen: startFen, comment });
    root.#grow(moves);
    return root;
  }

  /** The position after the move. */
  get fen(): string {
    return this.move.fen;
  }

  /** The arrows and rings that are drawn on this position. */
  get arrows(): Arrow[] {
    return [...this.commentBefore.arrows, ...this.comment.arrows];
  }

  set arrows(arrows: readonly Arrow[]) {
    this.comment.arrows = arrows;
    this.commentBefore.arrows = [];
  }

  /** Whether this move continues its parent's line, and so starts no variation. */
  get isFirst(): boolean {
    return !this.parent || this.parent.children[0] === this;
  }

  /** @internal Whether `commentBefore` is written before the move. Once a variation is promoted, it comes after. */
  get isIntroduced(): boolean {
    return !this.isFirst || this.#resumesLine;
  }

  /** @internal Whether this move was removed and can be put back: its parent is in the tree, and lacks the move. */
  get isRestorable(): boolean {
    const { parent, move } = this;
    if (!parent || parent.follow([move.san]).length > 0) return false;
    return parent.path.every((node) => node.parent?.children.includes(node) ?? true);
  }

  /** The nodes from the root to here. */
  get path(): MoveNode[] {
    const path: MoveNode[] = [];
    for (let node: MoveNode | undefined = this; node; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** The nodes from here to the end of this line. */
  get line(): MoveNode[] {
    const line: MoveNode[] = [];
    for (let node: MoveNode | undefined = this; node; node = node.children[0]) line.push(node);
    return line;
  }

  /** The first move of the innermost variation that this is in. */
  get variation(): MoveNode | undefined {
    return this.path.findLast((node) => !node.isFirst);
  }

  /** The position with the moves that led to it, back to any null move, so that repetitions count. */
  position(chess960: boolean): Position {
    const path = this.path.slice(-1 - HISTORY_PLIES);
    const start = path.findLastIndex(({ move }, index) => index === 0 || move.uci === NULL_MOVE);
    const moves = path.slice(start + 1).map(({ move }) => move.uci);
    return { fen: path[start].fen, moves, chess960 };
  }

  /** The nodes after each of these moves, as far as the tree has them. */
  follow(sans: readonly string[]): MoveNode[] {
    const nodes: MoveNode[] = [];
    for (const san of sans) {
      const next = (nodes.at(-1) ?? this).children.find(({ move }) => move.san === san);
      if (!next) break;
      nodes.push(next);
    }
    return nodes;
  }

  /** @internal The node after a move, which is added if it is new. */
  after(move: GameMove): MoveNode {
    return this.follow([move.san])[0] ?? this.#add(move);
  }

  /** The node so many plies further along this line, or back. It stops at the line's ends. */
  step(plies: number): MoveNode {
    const nodes = plies < 0 ? this.path.reverse() : this.line;
    return nodes[Math.min(Math.abs(plies), nodes.length - 1)];
  }

  /**
   * @internal Copies in what a review has changed in a copy of this tree: scores, reasons, marks and moves.
   * Nodes that are in both trees keep their identity.
   */
  adopt(copy: MoveNode): void {
    const pairs: [MoveNode, MoveNode][] = [[this, copy]];
    for (const [node, source] of pairs) {
      node.nags = source.nags;
      node.comment.evalCommand = source.comment.evalCommand;
      node.comment.reason = source.comment.reason;
      const known = node.children.splice(0);
      for (const child of source.children) {
        const index = known.findIndex(({ move }) => move.san === child.move.san);
        const own = index < 0 ? new MoveNode(child.move, node) : known.splice(index, 1)[0];
        node.children.push(own);
        pairs.push([own, child]);
      }
    }
  }

  /** Takes a NAG off the move, or else sets it in place of any other of its kind. */
  toggleNag(nag: number): void {
    const isOfKind = [isMoveMark, isAssessment].find((isKind) => isKind(nag));
    const others = this.nags.filter((own) => own !== nag && !isOfKind?.(own));
    if (this.nags.includes(nag)) this.nags = this.nags.filter((own) => own !== nag);
    else this.nags = isMoveMark(nag) ? [nag, ...others] : [...others, nag];
  }

  /** @internal */
  insertAt(rank: number): void {
    this.parent?.children.splice(rank, 0, this);
  }

  /** @internal */
  remove(): void {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
  }

  /** @internal Converts this line and its variations to a game's moves. */
  toMoves(): GameMove[] {
    return this.line.map((node) => {
      const variations = (node.isFirst && node.parent?.children.slice(1)) || [];
      const before = node.commentBefore.written;
      const after = node.comment.written;
      return {
        ...node.move,
        ...(node.isIntroduced
          ? { commentBefore: before, comment: after }
          : { comment: joinComments(before, after) }),
        nags: node.nags.length > 0 ? node.nags : undefined,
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
