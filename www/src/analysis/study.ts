import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Position, Score } from 'crosier';
import type { Arrow } from 'crosier/board';
import {
  type Comment,
  ERROR_NAGS,
  isMoveMark,
  MoveNode,
  MoveTree,
  NULL_MOVE,
  opponent,
  turnOf,
} from 'crosier/game';
import type { Game, JudgedMove, Side, Tags } from 'crosier/rules';
import { rules } from '../app/rules.js';
import { type StudiedGame, type StudyReview, unreviewedGame } from '../storage/studied-game.js';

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
  /** `keystrokes` counts the changes to comments and tags, and `edits` all other changes that are stored. */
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
  readonly #tree: MoveTree;
  readonly #tags = computed(() => {
    this.shape.value;
    this.#taggings.value;
    return this.#tree.tags;
  });
  readonly #taggings = signal(0);
  /** The review including moves that were deleted since, because a deletion can be undone. */
  #wholeReview: StudyReview | null;

  constructor({ game, bottom, review, original }: StudiedGame) {
    this.#tree = new MoveTree(rules, game);
    this.#tree.original = original ?? this.#tree.original;
    this.root = this.#tree.root;
    this.chess960 = this.#tree.chess960;
    this.cursor = signal(this.root);
    this.bottom = signal(bottom);
    this.#wholeReview = review;
    this.#keepReview(review?.moves.slice(0, this.#nodesOf(review).length) ?? []);
  }

  get tags(): Tags {
    return this.#tags.value;
  }

  /** The game's original main line, as far as the tree still has it, and up to any null move. */
  get playedLine(): MoveNode[] {
    return untilNullMove([this.root, ...this.root.follow(this.#tree.original.sans)]);
  }

  get position(): Position {
    return this.cursor.value.position(this.chess960);
  }

  get game(): Game {
    return { ...this.#tree.game, tags: this.tags };
  }

  /** The game, with the review's scores in place of its own. */
  get rescoredGame(): Game {
    const moves = this.review.value?.moves ?? [];
    return rules.internal.writeReview(this.game, moves, { replaceScores: true }).game;
  }

  get stored(): StudiedGame {
    const bottom = this.bottom.peek();
    const review = this.review.peek();
    const original = this.#tree.original;
    const hasResult = (original.tags.Result ?? '*') !== '*' || original.tags !== this.tags;
    const isAltered = hasResult && `${sansOf(this.mainLine.value)}` !== `${original.sans}`;
    return { kind: 'studied', game: this.game, bottom, review, ...(isAltered && { original }) };
  }

  /** A copy without what the review wrote, at the same move if that is still there. */
  get unreviewed(): Study {
    const game = rules.internal.eraseReview(this.game, this.review.value?.moves ?? []);
    const copy = new Study(unreviewedGame(game, this.bottom.value));
    copy.goToMoveOf(this);
    return copy;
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
    return this.#tree.deleted;
  }

  /** Whether a variation is a better line of the review's, to which nobody has added anything. */
  isEngineLine(first: MoveNode): boolean {
    const judged = first.parent?.children.map((node) => this.judged.value.get(node)).find(Boolean);
    if (!judged || judged.own?.plies) return false;
    return first.line.every(
      ({ move, children, nags, comment, commentBefore }, ply) =>
        move.san === judged.best.pvSan[ply] &&
        children.length < 2 &&
        nags.length === 0 &&
        !comment.written &&
        !commentBefore.written,
    );
  }

  /** Moves the cursor along its line, and stops at the line's ends. */
  step(plies: number): void {
    this.cursor.value = this.cursor.value.step(plies);
  }

  /** Goes to another study's current move. It is found by SAN, since the two may order their variations differently. */
  goToMoveOf(other: Study): void {
    this.cursor.value = this.root.follow(sansOf(other.cursor.value.path)).at(-1) ?? this.root;
  }

  /** Throws if the move is not legal. */
  play(text: string): void {
    this.#reshape((node) => this.#tree.play(node, text));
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

  setTag(name: string, value: string): void {
    batch(() => {
      this.#tree.setTag(name, value);
      this.#taggings.value++;
      this.keystrokes.value++;
    });
  }

  /** Saves arrows and rings with the current move. */
  draw(arrows: readonly Arrow[]): void {
    this.#edit(() => {
      this.cursor.value.arrows = arrows;
    });
  }

  toggleNag(nag: number): void {
    this.#reshape((node) => {
      node.toggleNag(nag);
      if (isMoveMark(nag)) this.#claimMark(node);
      return node;
    });
  }

  toggleQuestion(): void {
    this.#reshape((node) => {
      node.comment.isQuestion = !node.comment.isQuestion;
      return node;
    });
  }

  promoteVariation(): void {
    this.#reshape((node) => {
      this.#tree.promote(node);
      return node;
    });
  }

  /** Deletes this move, and all that follows it. The review keeps the moves before it. */
  deleteMove(): void {
    this.#reshape((node) => {
      const ply = this.reviewedLine.value.indexOf(node) - 1;
      if (ply >= 0) this.#eraseReviewFrom(ply);
      return this.#tree.delete(node);
    });
  }

  undoDeletion(): void {
    if (!this.#tree.deleted) return;
    this.#reshape(() => {
      const node = this.#tree.undoDeletion() as MoveNode;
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

  /** Notes that a reviewed move's mark is now the user's, so that it stays when the review goes. */
  #claimMark(node: MoveNode): void {
    const review = this.review.value;
    const judged = this.judged.value.get(node);
    if (!review || !judged) return;
    const claimed = { ...judged, own: { ...judged.own, hasMark: true } };
    const moves = review.moves.map((move) => (move === judged ? claimed : move));
    this.review.value = { ...review, moves };
  }

  #eraseReviewFrom(ply: number): void {
    const moves = this.review.value?.moves;
    if (!moves) return;
    this.root.adopt(MoveNode.fromGame(rules.internal.eraseReview(this.game, moves, ply)));
    this.#keepReview(moves.slice(0, ply));
  }

  /** Writes the review into the moves that do not have it yet. */
  #writeReview(): void {
    if (!this.#wholeReview) return;
    const written = this.review.value?.moves ?? [];
    const { game, judged } = rules.internal.writeReview(this.game, this.#wholeReview.moves, {
      first: written.length,
    });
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
