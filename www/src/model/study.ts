import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Position } from 'crosier';
import type { Game, Tags } from 'crosier/rules';
import type { Comment } from '#internal';
import { accuracies, MoveNode, PASS } from '#internal';
import { opponent, type Side, turnOf } from './fen.js';
import { ERROR_NAGS, type JudgedMove, mark, type StudyReview, unmark } from './marks.js';
import { type Original, tagsFor } from './result.js';
import { rules } from './rules.js';

/** A game under analysis, as it is stored. */
export interface StudiedGame {
  kind: 'studied';
  game: Game;
  bottom: Side;
  review: StudyReview | null;
  /** Kept once the main line has changed, so that its result can come back with it. */
  original?: Original;
}

/** A reviewed move that was an error. */
export interface Slip extends Pick<JudgedMove, 'judgement' | 'best' | 'explanation'> {
  before: MoveNode;
  after: MoveNode;
}

export function slipsOf(judged: ReadonlyMap<MoveNode, JudgedMove>): Slip[] {
  return [...judged].flatMap(([after, { judgement, best, explanation }]) =>
    judgement in ERROR_NAGS
      ? { before: after.parent as MoveNode, after, judgement, best, explanation }
      : [],
  );
}

const texts = new WeakMap<Comment, Signal<string>>();

/** A comment's words, as a signal of their own, so that typing redraws no other move. */
export function textOf(comment: Comment): Signal<string> {
  const text = texts.get(comment) ?? signal(comment.text);
  texts.set(comment, text);
  return text;
}

const sansOf = (nodes: MoveNode[]) => nodes.slice(1).map(({ move }) => move.san);

function untilPass(line: MoveNode[]): MoveNode[] {
  const pass = line.findIndex(({ move }) => move.uci === PASS);
  return pass < 0 ? line : line.slice(0, pass);
}

/** A game under analysis: its tree, the place in it, and its review. */
export class Study {
  readonly root: MoveNode;
  readonly chess960: boolean;
  readonly cursor: Signal<MoveNode>;
  readonly bottom: Signal<Side>;
  /** These two count the changes to what is stored: those to comments, and all others. */
  readonly keystrokes = signal(0);
  readonly edits = signal(0);
  /** The tree changes in place, and this counts the changes to its moves and their marks. */
  readonly shape = signal(0);
  /** It judges moves that the tree has, which a promotion may have made a variation. */
  readonly review = signal<StudyReview | null>(null);
  readonly mainLine = computed(() => {
    this.shape.value;
    return this.root.line;
  });
  /** The main line as far as the engine can follow it, which is not through a pass. */
  readonly reviewableLine = computed(() => untilPass(this.mainLine.value));
  /** From the root, like the other two. */
  readonly reviewedLine = computed(() => [this.root, ...this.#nodesOf(this.review.value)]);
  readonly judged = computed(() => {
    const line = this.reviewedLine.value;
    return new Map(this.review.value?.moves.map((move, ply) => [line[ply + 1], move]));
  });
  readonly slips = computed(() => slipsOf(this.judged.value));
  readonly #tags = computed(() => tagsFor(this.mainLine.value, this.#original, this.chess960));
  readonly #original: Original;
  /** With the moves that have been deleted since, since those may come back. */
  #wholeReview: StudyReview | null;
  readonly #deletions: { node: MoveNode; rank: number }[] = [];

  constructor({ game, bottom, review, original }: StudiedGame) {
    this.root = MoveNode.fromGame(game);
    this.chess960 = rules.isChess960(game);
    this.cursor = signal(this.root);
    this.bottom = signal(bottom);
    this.#original = original ?? { sans: game.moves.map(({ san }) => san), tags: game.tags };
    this.#wholeReview = review;
    this.#keepReview(review?.moves.slice(0, this.#nodesOf(review).length) ?? []);
  }

  get tags(): Tags {
    return this.#tags.value;
  }

  /** The moves that the game was brought with, as far as the tree has them and the engine can follow. */
  get playedLine(): MoveNode[] {
    return untilPass([this.root, ...this.root.follow(this.#original.sans)]);
  }

  get position(): Position {
    return this.cursor.value.position(this.chess960);
  }

  get game(): Game {
    const { fen, comment, children } = this.root;
    const moves = children[0]?.toMoves() ?? [];
    return { tags: this.tags, startFen: fen, comment: comment.written, moves };
  }

  get stored(): StudiedGame {
    const [bottom, review, original] = [this.bottom.peek(), this.review.peek(), this.#original];
    const hasResult = (original.tags.Result ?? '*') !== '*' || original.tags !== this.tags;
    const isAltered = hasResult && `${sansOf(this.mainLine.value)}` !== `${original.sans}`;
    return { kind: 'studied', game: this.game, bottom, review, ...(isAltered && { original }) };
  }

  /** The cursor, as the choice that was taken at each move. */
  get place(): number[] {
    return this.cursor.value.path.flatMap((node) => node.parent?.children.indexOf(node) ?? []);
  }

  set place(choices: number[]) {
    this.cursor.value = choices.reduce((node, choice) => node.children[choice] ?? node, this.root);
  }

  /** The move that `undoDeletion` would bring back. */
  get deleted(): MoveNode | undefined {
    this.shape.value;
    return this.#deletions.findLast(({ node }) => node.isRestorable)?.node;
  }

  /** Goes along the line, and stops at its ends. */
  step(plies: number): void {
    const node = this.cursor.value;
    const nodes = plies < 0 ? node.path.reverse() : node.line;
    this.cursor.value = nodes[Math.min(Math.abs(plies), nodes.length - 1)];
  }

  /** Throws if the move is not legal. */
  play(text: string): void {
    const move = rules.play(this.position, text);
    this.#reshape((node) => node.after(move));
  }

  flip(): void {
    this.#edit(() => {
      this.bottom.value = opponent(this.bottom.value);
    });
  }

  setComment(comment: Comment, text: string): void {
    batch(() => {
      comment.text = textOf(comment).value = text;
      this.keystrokes.value++;
    });
  }

  promoteVariation(): void {
    this.#reshape((node) => {
      node.variation?.promote();
      return node;
    });
  }

  /** Deletes this move, and all that follows it. The review keeps the moves before it. */
  deleteMove(): void {
    this.#reshape((node) => {
      if (!node.parent) return node;
      const ply = this.reviewedLine.value.indexOf(node) - 1;
      if (ply >= 0) this.#unmarkFrom(ply);
      this.#deletions.push({ node, rank: node.parent.children.indexOf(node) });
      node.remove();
      return node.parent;
    });
  }

  undoDeletion(): void {
    const index = this.#deletions.findLastIndex(({ node }) => node.isRestorable);
    if (index < 0) return;
    const [{ node, rank }] = this.#deletions.splice(index, 1);
    this.#reshape(() => {
      node.insertAt(rank);
      this.#markRest();
      return node;
    });
  }

  /** Writes a review into the tree, in place of the last one, as far as the tree has its moves. */
  annotate(review: StudyReview): void {
    this.#reshape((node) => {
      this.#unmarkFrom(0);
      this.#wholeReview = review;
      this.#markRest();
      // The cursor may have been in a better line of the last review.
      return this.root.follow(sansOf(node.path)).at(-1) ?? this.root;
    });
  }

  #nodesOf(review: StudyReview | null): MoveNode[] {
    return this.root.follow(review?.moves.map(({ san }) => san) ?? []);
  }

  #unmarkFrom(ply: number): void {
    const [moves, line] = [this.review.value?.moves ?? [], this.reviewedLine.value];
    for (let next = ply; next < moves.length; next++) unmark(line[next + 1], moves[next]);
    this.#keepReview(moves.slice(0, ply));
  }

  #markRest(): void {
    const [marked, whole] = [this.review.value?.moves ?? [], this.#wholeReview];
    if (!whole) return;
    const judged = (node: MoveNode, ply: number) =>
      marked[ply] ?? mark(node, whole.moves[ply], this.chess960);
    this.#keepReview(this.#nodesOf(whole).map(judged));
  }

  #keepReview(moves: JudgedMove[]): void {
    const whole = this.#wholeReview;
    const accuracy =
      moves.length === whole?.moves.length
        ? whole.accuracy
        : accuracies(moves, turnOf(this.root.fen) === 'white');
    this.review.value = moves.length > 0 ? { accuracy, moves } : null;
  }

  /** `change` returns the new cursor. */
  #reshape(change: (cursor: MoveNode) => MoveNode): void {
    this.#edit(() => {
      this.cursor.value = change(this.cursor.value);
      this.shape.value++;
    });
  }

  #edit(change: () => void): void {
    batch(() => {
      change();
      this.edits.value++;
    });
  }
}
