import { setAria } from '../board/aria.js';
import type { Line } from '../engine/types.js';
import { describeScore, formatScore } from '../game/scores.js';
import { numberLine } from '../game/words.js';
import { english, type Language } from '../messages/language.js';
import { part, setText } from '../widgets/dom.js';

const LINE_PLIES = 12;

/** What `EngineLines` shows. */
interface Shown {
  /** The words above the lines, such as the depth. */
  caption: string;
  /** The position where the lines begin. */
  fen: string;
  lines: readonly Line[];
  /** How many lines there is room for. */
  count: number;
}

/** Draws an engine's lines into an element. It sets `--lines`, from which a style sheet fixes the height. */
export class EngineLines {
  readonly #element: HTMLElement;
  readonly #caption = part('p', 'effort');
  /** The buttons outlast the updates, or a press on one could be lost. */
  readonly #buttons: HTMLButtonElement[] = [];
  readonly #onPlay: (uci: string) => void;

  /** `onPlay` gets the first move of a line that is pressed. */
  constructor(element: HTMLElement, onPlay: (uci: string) => void) {
    this.#element = element;
    this.#onPlay = onPlay;
    element.append(this.#caption);
  }

  show({ caption, fen, lines, count }: Shown, language: Language = english): void {
    const shown = lines.filter(({ pv }) => pv.length > 0).slice(0, count);
    this.#element.style.setProperty('--lines', `${count}`);
    setText(this.#caption, caption);
    for (const spare of this.#buttons.splice(shown.length)) spare.remove();
    for (const [rank, { score, pv, pvSan }] of shown.entries()) {
      this.#buttons[rank] ??= this.#element.appendChild(this.#createButton());
      const button = this.#buttons[rank];
      const [value, moves] = button.children;
      const words = describeScore(score, language);
      [button.value] = pv;
      setText(value, formatScore(score, language));
      setText(moves, numberLine(pvSan.slice(0, LINE_PLIES), fen, language));
      value.setAttribute('title', words);
      setAria(button, { description: words });
    }
  }

  #createButton(): HTMLButtonElement {
    const button = part('button', 'line', part('strong', 'line-score'), part('span', 'line-moves'));
    button.onclick = () => this.#onPlay(button.value);
    return button;
  }
}
