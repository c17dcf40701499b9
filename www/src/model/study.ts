import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Position, Review } from 'crosier';
import type { Game, Tags } from 'crosier/rules';
import { opponent, type Side } from './fen.js';
import { rules } from './rules.js';
import { joinScore } from './scores.js';
import { MoveNode, PASS } from './tree.js';

/** A game under analysis, as it is stored. */
export interface StudiedGame {
  kind: 'studied';
  game: Game;
  bottom: Side;
  review: Review | null;
}

export type Judgement = Review['moves'][number]['judgement'];
/** The errors, with their numbers in PGN. */
export const ERROR_NAGS: Partial<Record<Judgement, number>> = {
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};
const LAST_MERIT_NAG = 6;
const BETTER_LINE_PLIES = 8;

/** A reviewed move that was an error. */
export interface Slip {
  before: MoveNode;
  after: MoveNode;
  judgement: Judgement;
  best: Review['moves'][number]['best'];
}

/** Without a tag, a start with castling that standard chess lacks shows it. */
function isChess960({ tags, startFen }: Game): boolean {
  return (
    /960|fischer|frc|freestyle/i.test(tags.Variant) || rules.normalizeFen(startFen) !== startFen
  );
}

/** A game under analysis: its tree, the place in it, and its review. */
export class Study {
  readonly tags: Tags;
  readonly root: MoveNode;
  readonly chess960: boolean;
  readonly cursor: Signal<MoveNode>;
  readonly bottom: Signal<Side>;
  /** The tree changes in place, and this counts the changes. */
  readonly edits = signal(0);
  readonly mainLine = computed(() => {
    this.edits.value;
    return this.root.line;
  });
  /** A review holds while the main line begins with the moves that it judged. */
  readonly review = computed(() => {
    const [review, line] = [this.#review.value, this.mainLine.value];
    return review?.moves.every(({ san }, ply) => san === line[ply + 1]?.move.san) ? review : null;
  });
  readonly slips = computed(() => {
    const line = this.mainLine.value;
    return (this.review.value?.moves ?? []).flatMap(({ judgement, best }, ply): Slip[] =>
      judgement in ERROR_NAGS ? [{ before: line[ply], after: line[ply + 1], judgement, best }] : [],
    );
  });
  readonly #review: Signal<Review | null>;

  constructor({ game, bottom, review }: StudiedGame) {
    this.tags = game.tags;
    this.root = MoveNode.fromGame(game);
    this.chess960 = isChess960(game);
    this.cursor = signal(this.root);
    this.bottom = signal(bottom);
    this.#review = signal(review);
  }

  get position(): Position {
    return this.cursor.value.position(this.chess960);
  }

  /** The main line as far as the engine can follow it, which is not through a pass. */
  get reviewableLine(): MoveNode[] {
    const line = this.mainLine.value;
    const pass = line.findIndex(({ move }) => move.uci === PASS);
    return pass < 0 ? line : line.slice(0, pass);
  }

  get game(): Game {
    const { fen, score, comment, children } = this.root;
    const moves = children[0]?.toMoves() ?? [];
    return { tags: this.tags, startFen: fen, comment: joinScore(score, comment), moves };
  }

  get stored(): StudiedGame {
    const [bottom, review] = [this.bottom.peek(), this.#review.peek()];
    return { kind: 'studied', game: this.game, bottom, review };
  }

  /** The cursor, as the choice that was taken at each move. */
  get place(): number[] {
    return this.cursor.value.path.flatMap((node) => node.parent?.children.indexOf(node) ?? []);
  }

  set place(choices: number[]) {
    this.cursor.value = choices.reduce((node, choice) => node.children[choice] ?? node, this.root);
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
    this.#edit((node) => node.after(move));
  }

  flip(): void {
    this.#edit((node) => {
      this.bottom.value = opponent(this.bottom.value);
      return node;
    });
  }

  setComment(text: string): void {
    this.#edit((node) => Object.assign(node, { comment: text }));
  }

  promoteVariation(): void {
    this.#edit((node) => {
      node.variation?.promote();
      return node;
    });
  }

  /** Deletes this move, and all that follows it. */
  deleteMove(): void {
    this.#edit((node) => {
      node.remove();
      return node.parent ?? node;
    });
  }

  /** Writes a review of `line` into the tree: scores, marks, and the better lines. */
  annotate(line: MoveNode[], review: Review): void {
    for (const [ply, { score, judgement, best }] of review.moves.entries()) {
      const [{ move }, nag] = [line[ply + 1], ERROR_NAGS[judgement]];
      line[ply + 1].score = score;
      if (nag === undefined) continue;
      // An annotator's own opinion stays.
      if (!move.nags?.some((own) => own <= LAST_MERIT_NAG)) move.nags = [nag, ...(move.nags ?? [])];
      const extend = (node: MoveNode, uci: string) =>
        node.after(rules.play({ fen: node.fen, chess960: this.chess960 }, uci));
      best.pv.slice(0, BETTER_LINE_PLIES).reduce(extend, line[ply]);
    }
    this.#edit((node) => {
      this.#review.value = review;
      return node;
    });
  }

  /** `change` returns the new cursor. */
  #edit(change: (cursor: MoveNode) => MoveNode): void {
    batch(() => {
      this.cursor.value = change(this.cursor.value);
      this.edits.value++;
    });
  }
}
