// The moves that the user means to play with one colour, and the replies that they expect.

import { MoveNode, NULL_MOVE, START_FEN, turnOf } from 'crosier/game';
import type { Game, Side } from 'crosier/rules';
import { positionKey } from '../app/hash.js';
import { rules } from '../app/rules.js';
import { capitalised } from '../app/words.js';

/** Within these limits, a repertoire is exported as a PGN that can be read again. */
const MAX_MOVES = 20_000;
const MAX_LINE_PLIES = 200;

export interface StoredRepertoire {
  side: Side;
  game: Game;
}

/** The nodes of a tree, the nearest to its root first. */
export function nodesFrom(root: MoveNode): MoveNode[] {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/** A tree of moves from the usual start. Several nodes may share a position, and then share their moves. */
export class Repertoire {
  readonly side: Side;
  readonly root = MoveNode.fromGame({ tags: {}, startFen: START_FEN, moves: [] });
  #index?: Map<string, MoveNode[]>;

  constructor(side: Side, game?: Game) {
    this.side = side;
    if (game) this.merge(game);
  }

  get game(): Game {
    const tags = { Event: `${capitalised(this.side)} repertoire`, Result: '*' };
    const moves = this.root.children[0]?.toMoves() ?? [];
    return { tags, startFen: START_FEN, comment: this.root.comment.written, moves };
  }

  get isEmpty(): boolean {
    return this.root.children.length === 0;
  }

  /** One node for each position, by the shortest way to it. */
  get positions(): MoveNode[] {
    return [...this.#byPosition.values()].map(([first]) => first);
  }

  /** The positions in which the user has a move to remember. */
  get questions(): MoveNode[] {
    return this.positions.filter(({ fen }) => this.isMine(fen) && this.movesAt(fen).length > 0);
  }

  isMine(fen: string): boolean {
    return turnOf(fen) === this.side;
  }

  /** Here and in `movesAt`, a `positionKey` does as well as a FEN. */
  nodeAt(fen: string): MoveNode | undefined {
    return this.#nodesAt(fen)[0];
  }

  /** The kept moves of a position, whichever order of moves they were kept in. */
  movesAt(fen: string): MoveNode[] {
    const all = this.#nodesAt(fen).flatMap(({ children }) => children);
    return all.filter((node) => node === all.find(({ move }) => move.uci === node.move.uci));
  }

  has(fen: string, uci: string): boolean {
    return this.movesAt(fen).some(({ move }) => move.uci === uci);
  }

  /** Adds a game's moves and notes, with all its variations. Throws if its start is not in the repertoire. */
  merge(game: Game): void {
    const isUsual = positionKey(game.startFen) === positionKey(START_FEN);
    const start = isUsual ? this.root : this.nodeAt(game.startFen);
    if (!start) throw new Error('it starts from a position that the repertoire does not reach');
    this.#graft(MoveNode.fromGame(game), start);
  }

  /** Throws if it has grown too large. */
  checkSize(): void {
    const [, ...moves] = nodesFrom(this.root);
    if (moves.length > MAX_MOVES) throw new Error('a repertoire holds 20,000 half-moves at most');
    if ((moves.at(-1)?.path.length ?? 0) > 1 + MAX_LINE_PLIES)
      throw new Error('a line of a repertoire has 100 moves at most');
  }

  /** Takes out a move and what follows it, except for what another order of moves still leads to. */
  drop(fen: string, uci: string): void {
    const isDropped = ({ parent, move }: MoveNode) =>
      move.uci === uci && positionKey(parent?.fen ?? '') === positionKey(fen);
    const dropped = nodesFrom(this.root).filter(isDropped);
    for (const node of dropped) node.remove();
    this.#index = undefined;
    for (const orphan of dropped.flatMap(nodesFrom)) {
      const heir = this.nodeAt(orphan.fen);
      if (heir && orphan.children.some(({ move }) => !this.has(heir.fen, move.uci)))
        this.#graft(orphan, heir);
    }
  }

  #nodesAt(fen: string): MoveNode[] {
    return this.#byPosition.get(positionKey(fen)) ?? [];
  }

  get #byPosition(): Map<string, MoveNode[]> {
    if (this.#index) return this.#index;
    this.#index = new Map();
    for (const node of nodesFrom(this.root)) {
      const key = positionKey(node.fen);
      this.#index.set(key, [...(this.#index.get(key) ?? []), node]);
    }
    return this.#index;
  }

  #graft(source: MoveNode, target: MoveNode): void {
    const pairs = [[source, target]];
    for (const [from, to] of pairs) {
      addNotes(from, to);
      for (const child of from.children) {
        if (child.move.uci === NULL_MOVE) continue;
        // After another order of moves, the same position may have other counts of moves.
        const { uci, san, fen } =
          from.fen === to.fen ? child.move : rules.play({ fen: to.fen }, child.move.uci);
        const notes = {
          comment: child.comment.written,
          commentBefore: child.commentBefore.written,
        };
        pairs.push([child, to.after({ uci, san, fen, ...notes })]);
      }
    }
    this.#index = undefined;
  }
}

/** A node keeps its own marks and arrows, and gains any words that it lacks. */
function addNotes(source: MoveNode, target: MoveNode): void {
  for (const { text } of [source.commentBefore, source.comment]) {
    const known = `${target.commentBefore.text} ${target.comment.text}`;
    if (!known.includes(text)) target.comment.text = `${target.comment.text} ${text}`.trim();
  }
  if (target.nags.length === 0) target.nags = source.nags;
  if (target.arrows.length === 0 && source.arrows.length > 0) target.arrows = source.arrows;
}
