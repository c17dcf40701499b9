import type { Outcome, Position, Score, Side } from '../common/types.js';
import type { Engine } from '../engine/types.js';
import { finalScore } from '../game/scores.js';
import { english, type Language } from '../messages/language.js';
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
  /** The score that the PGN or the engine's lines give, if any, which saves a search. */
  score?: Score | undefined;
  /** Whether another search will bring the score. */
  isAwaited?: boolean;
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
  /** The score that the search has found for that FEN. */
  #found?: Score;
  #language = english;

  constructor(engine: Pick<Engine, 'bestMove'>, listener: SearchListener) {
    this.#engine = engine;
    this.#listener = listener;
    this.element.hidden = true;
  }

  /** Scores the position. With none, the bar is hidden. */
  show(evaluated: EvaluatedPosition | undefined, orientation: Side, language: Language): void {
    this.element.hidden = !evaluated;
    this.#bar.orient(orientation);
    this.#language = language;
    if (evaluated?.fen !== this.#fen) this.stop();
    if (!evaluated) return;
    const { fen, outcome, score, isAwaited } = evaluated;
    const known = outcome ? finalScore(outcome) : (score ?? this.#found);
    if (known) this.#bar.show(known, fen, language);
    else if (isAwaited) this.#bar.wait();
    else if (fen !== this.#fen) this.#evaluate(evaluated);
  }

  /** Stops the search. The next `show` starts a new one, even for the same position. */
  stop(): void {
    this.#search?.abort();
    this.#fen = undefined;
    this.#found = undefined;
  }

  async #evaluate({ position, fen }: EvaluatedPosition): Promise<void> {
    this.#fen = fen;
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.#bar.wait();
    try {
      const best = await this.#engine.bestMove({ ...position, nodes: NODES, signal });
      if (best.move === null || signal.aborted) return;
      this.#found = best.score;
      this.#bar.show(best.score, fen, this.#language);
      this.#listener.onScore();
    } catch (error) {
      if (!signal.aborted) this.#listener.onError(error);
    }
  }
}
