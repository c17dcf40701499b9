import { setAria } from '../board/aria.js';
import { paint } from '../board/paint.js';
import type { Score, Side } from '../common/types.js';
import { advantage, formatScore } from '../game/scores.js';
import { part } from './dom.js';

/** Draws a score into an element. Its style sheet gives White's part the height `--white`. */
export class EvaluationBar {
  readonly #element: HTMLElement;
  readonly #label = part('span', 'score');

  constructor(element: HTMLElement) {
    this.#element = element;
    element.append(paint(), this.#label);
    setAria(element, { role: 'meter', label: 'Evaluation', valuenow: '50' });
  }

  orient(bottom: Side): void {
    this.#element.classList.toggle('flipped', bottom === 'black');
  }

  show(score: Score, fen: string): void {
    this.#fill(Math.round(50 + 50 * advantage(score, fen)));
    this.#say(formatScore(score));
  }

  /** Until the next score comes the bar stays where it is, or it would jump at each move. */
  wait(): void {
    this.#say('…');
  }

  clear(): void {
    this.#fill(50);
    this.#say('');
  }

  #fill(percent: number): void {
    this.#element.style.setProperty('--white', `${percent}%`);
    setAria(this.#element, { valuenow: `${percent}` });
  }

  #say(text: string): void {
    this.#label.textContent = text;
    setAria(this.#element, { valuetext: text });
  }
}
