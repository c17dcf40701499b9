import { setAria } from '../board/aria.js';
import { paint } from '../board/paint.js';
import type { Engine, Position, Score } from '../engine/types.js';
import { advantage, finalScore, formatScore } from '../game/scores.js';
import type { Outcome, Side } from '../rules/types.js';
import { part } from './dom.js';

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

/** The evaluation bar. */
export class Evaluation {
  readonly #label = part('span', 'score');
  readonly element: HTMLElement = part('div', 'evaluation', paint(), this.#label);
  readonly #engine: Pick<Engine, 'bestMove'>;
  readonly #listener: SearchListener;
  #search?: AbortController;
  #fen?: string;

  constructor(engine: Pick<Engine, 'bestMove'>, listener: SearchListener) {
    this.#engine = engine;
    this.#listener = listener;
    setAria(this.element, { role: 'meter', label: 'Evaluation', valuenow: '50' });
    this.element.hidden = true;
  }

  /** With no subject, it hides. */
  show(subject: Subject | undefined, orientation: Side): void {
    this.element.hidden = !subject;
    this.element.classList.toggle('flipped', orientation === 'black');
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
    if (known) return this.#draw(known, fen);
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.#say('…');
    try {
      const best = await this.#engine.bestMove({ ...position, nodes: NODES, signal });
      if (best.move === null || signal.aborted) return;
      this.#draw(best.score, fen);
      this.#listener.onScore();
    } catch (error) {
      if (!signal.aborted) this.#listener.onError(error);
    }
  }

  #draw(score: Score, fen: string): void {
    const percent = Math.round(50 + 50 * advantage(score, fen));
    this.element.style.setProperty('--white', `${percent}%`);
    setAria(this.element, { valuenow: `${percent}` });
    this.#say(formatScore(score));
  }

  #say(text: string): void {
    this.#label.textContent = text;
    setAria(this.element, { valuetext: text });
  }
}
