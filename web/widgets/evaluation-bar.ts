import { setAria } from '../board/aria.js';
import { paint } from '../board/paint.js';
import type { Score, Side } from '../common/types.js';
import { advantage, formatScore } from '../game/scores.js';
import type { Language } from '../messages/language.js';
import { labelled, part } from './dom.js';

/** Draws a score into an element. It sets `--white`, which a style sheet makes the height of White's part. */
export class EvaluationBar {
  readonly #element: HTMLElement;
  readonly #label = part('span', 'score');

  constructor(element: HTMLElement) {
    this.#element = element;
    element.append(paint(), this.#label);
    setAria(labelled(element, 'evaluation'), { role: 'meter', valuenow: '50' });
  }

  /** Sets the side at the bottom of the bar. */
  orient(bottom: Side): void {
    this.#element.classList.toggle('flipped', bottom === 'black');
  }

  /** Shows the score of a position. */
  show(score: Score, fen: string, language?: Language): void {
    this.#fill(Math.round(50 + 50 * advantage(score, fen)));
    this.#say(formatScore(score, language));
  }

  /** Shows that a score is on its way. The bar stays where it is, or it would jump at each move. */
  wait(): void {
    this.#say('…');
  }

  /** Shows no score. */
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
