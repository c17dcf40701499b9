import type { Outcome, Position, Score, Side } from '../common/types.js';
import type { Engine } from '../engine/types.js';
import { finalScore } from '../game/scores.js';
import { part } from '../widgets/dom.js';
import { EvaluationBar } from '../widgets/evaluation-bar.js';

/** The search is limited, so that every board on a page gets its turn at the shared engine. */
const NODES = 200_000;

/** A position that the evaluation bar is asked to score. */
export interface EvaluatedPosition {
  position: Position;
  /** The FEN after the moves of `position`. */
  fen: string;
  outcome: Outcome | null;
  /** The score that the PGN gives, if any, which saves a search. */
  score?: Score;
}

interface SearchListener {
  onScore(): void;
  onError(error: unknown): void;
}

/** A tag's evaluation bar, and the searches that feed it. */
export class Evaluation {
  readonly element: HTMLElement = part('div', 'evaluation');
  readonly #bar = new EvaluationBar(this.element);
  readonly #engine: Pick<Engine, 'bestMove'>;
  readonly #listener: SearchListener;
  #search?: AbortController;
  #fen?: string;

  constructor(engine: Pick<Engine, 'bestMove'>, listener: SearchListener) {
    this.#engine = engine;
    this.#listener = listener;
    this.element.hidden = true;
  }

  /** Scores the position. With none, the bar is hidden. */
  show(evaluated: EvaluatedPosition | undefined, orientation: Side): void {
    this.element.hidden = !evaluated;
    this.#bar.orient(orientation);
    if (evaluated?.fen === this.#fen) return;
    this.stop();
    if (evaluated) this.#evaluate(evaluated);
  }

  /** Stops the search. The next `show` starts a new one, even for the same position. */
  stop(): void {
    this.#search?.abort();
    this.#fen = undefined;
  }

  async #evaluate({ position, fen, outcome, score }: EvaluatedPosition): Promise<void> {
    this.#fen = fen;
    const known = outcome ? finalScore(outcome) : score;
    if (known) return this.#bar.show(known, fen);
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.#bar.wait();
    try {
      const best = await this.#engine.bestMove({ ...position, nodes: NODES, signal });
      if (best.move === null || signal.aborted) return;
      this.#bar.show(best.score, fen);
      this.#listener.onScore();
    } catch (error) {
      if (!signal.aborted) this.#listener.onError(error);
    }
  }
}
