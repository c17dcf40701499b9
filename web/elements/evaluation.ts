import type { Outcome, Position, Score, Side } from '../common/types.js';
import type { Engine } from '../engine/types.js';
import { finalScore } from '../game/scores.js';
import { part } from '../widgets/dom.js';
import { EvaluationBar } from '../widgets/evaluation-bar.js';

/** A search with an end, so that all boards of a page get their turn at the engine. */
const NODES = 200_000;

export interface Subject {
  position: Position;
  /** Where `position` leads. */
  fen: string;
  outcome: Outcome | null;
  /** As a PGN gives it, which spares the engine. */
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

  /** With no subject, it hides. */
  show(subject: Subject | undefined, orientation: Side): void {
    this.element.hidden = !subject;
    this.#bar.orient(orientation);
    if (subject?.fen === this.#fen) return;
    this.stop();
    if (subject) this.#evaluate(subject);
  }

  /** The next `show` starts afresh. */
  stop(): void {
    this.#search?.abort();
    this.#fen = undefined;
  }

  async #evaluate({ position, fen, outcome, score }: Subject): Promise<void> {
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
