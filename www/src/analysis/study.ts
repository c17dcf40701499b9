import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Position, Score } from 'crosier';
import { type Comment, ERROR_NAGS, MoveNode, NULL_MOVE, opponent, turnOf } from 'crosier/game';
import type { Game, JudgedMove, Side, Tags } from 'crosier/rules';
import { rules } from '../app/rules.js';
import type { Original, StudiedGame, StudyReview } from '../storage/studied-game.js';
import { tagsFor } from './result.js';

/** A reviewed move that was an error. */
export interface ReviewedError extends Pick<JudgedMove, 'judgement' | 'best' | 'explanation'> {
  before: MoveNode;
  after: MoveNode;
}

export function errorsOf(judged: ReadonlyMap<MoveNode, JudgedMove>): ReviewedError[] {
  return [...judged].flatMap(([after, { judgement, best, explanation }]) =>
    judgement in ERROR_NAGS
      ? { before: after.parent as MoveNode, after, judgement, best, explanation }
      : [],
  );
}

/** The score that a reviewed move already had in the game's PGN. */
export function ownScore(node: MoveNode, judged?: JudgedMove): Score | undefined {
  return judged?.own?.hasScore ? node.comment.score : undefined;
}

const sansOf = (nodes: MoveNode[]) => nodes.slice(1).map(({ move }) => move.san);

function untilNullMove(line: MoveNode[]): MoveNode[] {
  const nullMove = line.findIndex(({ move }) => move.uci === NULL_MOVE);
  return nullMove < 0 ? line : line.slice(0, nullMove);
}

/** A game under analysis: its tree of moves, the current move, and its review. */
export class Study {
  readonly root: MoveNode;
  readonly chess960: boolean;
  readonly cursor: Signal<MoveNode>;
  readonly bottom: Signal<Side>;
  /** `keystrokes` counts the changes to comments, and `edits` all other changes that are stored. */
  readonly keystrokes = signal(0);
  readonly edits = signal(0);
  /** The tree changes in place, and this counts the changes to its moves and their marks. */
  readonly shape = signal(0);
  /** The review, as far as the tree has its moves. A promotion may have made them a variation. */
  readonly review = signal<StudyReview | null>(null);
  readonly mainLine = computed(() => {
    this.shape.value;
    return this.root.line;
  });
  /** The main line up to any null move, which the engine cannot follow. */
  readonly reviewableLine = computed(() => untilNullMove(this.mainLine.value));
  /** The root, and then the moves that the review has judged. */
  readonly reviewedLine = computed(() => [this.root, ...this.#nodesOf(this.review.value)]);
  readonly judged = computed(() => {
    const line = this.reviewedLine.value;
    return new Map(this.review.value?.moves.map((move, ply) => [line[ply + 1], move]));
  });
  readonly errors = computed(() => errorsOf(this.judged.value));
  /** The moves that mattered most, in the game's order. */
  readonly keyMoves = computed(() => {
    const plies = new Set(this.review.value?.keyMoments);
    return this.reviewedLine.value.slice(1).filter((_, ply) => plies.has(ply));
  });
  readonly #tags = computed(() => tagsFor(this.mainLine.value, this.#original, this.chess960));
  readonly #original: Original;
  /** The review including moves that were deleted since, because a deletion can be undone. */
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

  /** The game's original main line, as far as the tree still has it, and up to any null move. */
  get playedLine(): MoveNode[] {
    return untilNullMove([this.root, ...this.root.follow(this.#original.sans)]);
  }

  get position(): Position {
    return this.cursor.value.position(this.chess960);
  }

  get game(): Game {
    const { fen, comment, children } = this.root;
    const moves = children[0]?.toMoves() ?? [];
    return { tags: this.tags, startFen: fen, comment: comment.written, moves };
  }

  /** The game, with the review's scores in place of its own. */
  get rescoredGame(): Game {
    const moves = this.review.value?.moves ?? [];
    return rules.internal.writeReview(this.#gameForRules, moves, { replaceScores: true }).game;
  }

  get stored(): StudiedGame {
    const bottom = this.bottom.peek();
    const review = this.review.peek();
    const original = this.#original;
    const hasResult = (original.tags.Result ?? '*') !== '*' || original.tags !== this.tags;
    const isAltered = hasResult && `${sansOf(this.mainLine.value)}` !== `${original.sans}`;
    return { kind: 'studied', game: this.game, bottom, review, ...(isAltered && { original }) };
  }

  /** The cursor, as the index of the child that is taken at each move from the root. */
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

  /** Whether a variation is a better line of the review's, to which nobody has added anything. */
  isEngineLine(first: MoveNode): boolean {
    const judged = first.parent?.children.map((node) => this.judged.value.get(node)).find(Boolean);
    if (!judged || judged.own?.plies) return false;
    return first.line.every(
      ({ move, children, comment, commentBefore }, ply) =>
        move.san === judged.best.pvSan[ply] &&
        children.length < 2 &&
        !comment.text &&
        !commentBefore.text,
    );
  }

  /** Moves the cursor along its line, and stops at the line's ends. */
  step(plies: number): void {
    this.cursor.value = this.cursor.value.step(plies);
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
      comment.text = text;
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
      if (ply >= 0) this.#eraseReviewFrom(ply);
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
      this.#writeReview();
      return node;
    });
  }

  /** Writes a review into the tree, in place of the last one, as far as the tree has its moves. */
  annotate(review: StudyReview): void {
    this.#reshape((node) => {
      this.#eraseReviewFrom(0);
      this.#wholeReview = review;
      this.#writeReview();
      // The cursor may have been in a better line of the last review.
      return this.root.follow(sansOf(node.path)).at(-1) ?? this.root;
    });
  }

  #nodesOf(review: StudyReview | null): MoveNode[] {
    return this.root.follow(review?.moves.map(({ san }) => san) ?? []);
  }

  get #gameForRules(): Game {
    return { ...this.game, chess960: this.chess960 };
  }

  #eraseReviewFrom(ply: number): void {
    const moves = this.review.value?.moves;
    if (!moves) return;
    this.root.adopt(MoveNode.fromGame(rules.internal.eraseReview(this.#gameForRules, moves, ply)));
    this.#keepReview(moves.slice(0, ply));
  }

  /** Writes the review into the moves that do not have it yet. */
  #writeReview(): void {
    if (!this.#wholeReview) return;
    const written = this.review.value?.moves ?? [];
    const { game, judged } = rules.internal.writeReview(
      this.#gameForRules,
      this.#wholeReview.moves,
      { first: written.length },
    );
    this.root.adopt(MoveNode.fromGame(game));
    this.#keepReview([...written, ...judged]);
  }

  #keepReview(moves: JudgedMove[]): void {
    const whole = this.#wholeReview;
    if (!whole || moves.length === 0) this.review.value = null;
    else if (moves.length === whole.moves.length) this.review.value = { ...whole, moves };
    else {
      // The summary tells of moves that are gone.
      const { summary: _, ...rest } = whole;
      const accuracy = rules.internal.accuracy(moves, turnOf(this.root.fen));
      this.review.value = { ...rest, accuracy, moves };
    }
  }

  /** Changes the tree. `change` returns the new cursor. */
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
