// A game that is being edited: its tree of moves, its tags, and what has been deleted from it.

import { START_FEN } from '../common/fen.js';
import type { Game, MoveInput, Tags } from '../common/types.js';
import type { Rules } from '../rules/types.js';
import { MoveNode } from './tree.js';

/** A game's main line in SAN, and the tags that are true of it. */
export interface Original {
  /** The moves of the main line. */
  sans: string[];
  /** The PGN tags. */
  tags: Tags;
}

/** A game with variations that can be added, promoted and deleted. It changes in place. */
export class MoveTree {
  /** The position before the first move. */
  readonly root: MoveNode;
  /** Whether the game is Chess960. */
  readonly chess960: boolean;
  /** @internal The game as it was opened. Its result returns if its main line does. */
  original: Original;
  readonly #rules: Rules;
  readonly #deletions: { node: MoveNode; rank: number }[] = [];

  /** Takes a game such as `readPgn` gives. Without one, the tree has only the start position. */
  constructor(rules: Rules, game: Game = { tags: {}, startFen: START_FEN, moves: [] }) {
    this.#rules = rules;
    this.root = MoveNode.fromGame(game);
    this.chess960 = rules.isChess960(game);
    this.original = { sans: game.moves.map(({ san }) => san), tags: game.tags };
  }

  /** The PGN tags. If the main line has changed, the result is `*`, or that of a mate or stalemate. */
  get tags(): Tags {
    const { sans, tags } = this.original;
    const { line } = this.root;
    const isSameGame = sans.every((san, ply) => san === line[ply + 1]?.move.san);
    if (isSameGame && line.length === sans.length + 1) return tags;
    const { fen } = line[line.length - 1];
    const { outcome } = this.#rules.status({ fen, chess960: this.chess960 });
    const isOver = outcome?.reason === 'checkmate' || outcome?.reason === 'stalemate';
    const stated = tags.Result ?? '*';
    const result = isOver ? outcome.result : isSameGame ? stated : '*';
    if (result === stated) return tags;
    const { Termination: _, ...others } = tags;
    return { ...others, Result: result };
  }

  /** The game as it now stands, for `writePgn` or `review`. */
  get game(): Game {
    const { fen, comment, children } = this.root;
    const moves = children[0]?.toMoves() ?? [];
    const variant = this.chess960 && { chess960: true };
    return { tags: this.tags, startFen: fen, ...variant, comment: comment.written, moves };
  }

  /** The move that `undoDeletion` would bring back. */
  get deleted(): MoveNode | undefined {
    return this.#deletions.findLast(({ node }) => node.isRestorable)?.node;
  }

  /** Sets a PGN tag, such as `White`. An empty value removes it. */
  setTag(name: string, value: string): void {
    const { [name]: _, ...others } = this.original.tags;
    this.original = { ...this.original, tags: value ? { ...others, [name]: value } : others };
  }

  /** Returns the node after a move, which is added if it is new. Throws if the move is illegal. */
  play(node: MoveNode, move: MoveInput): MoveNode {
    return node.after(this.#rules.play({ fen: node.fen, chess960: this.chess960 }, move));
  }

  /** Moves the innermost variation that a node is in up, in place of the line that it left. */
  promote(node: MoveNode): void {
    const first = node.variation;
    first?.remove();
    first?.insertAt(0);
  }

  /** Deletes a move and all that follows it, and returns the node before it. The root stays. */
  delete(node: MoveNode): MoveNode {
    const rank = node.parent?.children.indexOf(node) ?? -1;
    if (rank >= 0) {
      this.#deletions.push({ node, rank });
      node.remove();
    }
    return node.parent ?? node;
  }

  /** Puts back the latest deletion that still fits, and returns its first move. */
  undoDeletion(): MoveNode | undefined {
    const index = this.#deletions.findLastIndex(({ node }) => node.isRestorable);
    if (index < 0) return;
    const [{ node, rank }] = this.#deletions.splice(index, 1);
    node.insertAt(rank);
    return node;
  }
}
