import { setAria } from '../board/aria.js';
import { Board } from '../board/board.js';
import { boardStyles, sharedSheet } from '../board/styles.js';
import type { BoardView } from '../board/view.js';
import { opponent } from '../common/fen.js';
import { checkSide } from '../common/input.js';
import type { Engine } from '../engine/types.js';
import { messageOf } from '../game/words.js';
import { loadRules, type Rules, type Side } from '../rules/index.js';
import { button, part, setText } from '../widgets/dom.js';
import styles from './elements.css?raw';
import { type EvaluatedPosition, Evaluation } from './evaluation.js';
import { SharedEngine } from './shared-engine.js';

/** A server may import this module, and has no HTMLElement. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;
const elementStyles = sharedSheet(styles);

/** What an element shows on its board, and the position that its evaluation bar would score. */
export interface Scene {
  view: BoardView;
  evaluated?: EvaluatedPosition;
}

/** What the three tags share: a board, the rules, attributes mirrored as properties, and error notices. */
export abstract class ChessElement extends Base {
  /** Resolves once the element has applied its attributes for the first time. */
  readonly ready: Promise<void>;
  protected readonly root = this.attachShadow({ mode: 'open' });
  protected readonly board = new Board({ onMove: (uci) => this.onBoardMove(uci) });
  protected readonly sharedEngine = new SharedEngine(() => this.#asset('crosier.wasm'));
  /** The board, with its evaluation bar and any notice. */
  protected readonly stage = part('div', 'stage');
  readonly #reevaluate = () => {
    this.#evaluation.stop();
    this.draw();
  };
  readonly #evaluation: Evaluation = new Evaluation(this.sharedEngine, {
    onScore: () => this.#withdraw(this.#reevaluate),
    onError: (error) => this.report(error, this.#reevaluate),
  });
  readonly #message = document.createElement('span');
  readonly #retryButton = button('Try again', () => this.#tryAgain());
  readonly #notice = part('p', 'notice', this.#message, this.#retryButton);
  readonly #speech = document.createElement('p');
  /** The attributes that have changed and are not applied yet. They are applied together. */
  readonly #changed = new Set<string>();
  #rules?: Rules;
  #isLoading = false;
  /** What "Try again" does. The opponent and the evaluation may fail together. */
  #retries: (() => void)[] = [];
  /** The attributes of the last change that was refused. Changing one of them removes the notice. */
  #refused: string[] = [];
  #onReady!: () => void;

  constructor() {
    super();
    this.ready = new Promise((resolve) => {
      this.#onReady = resolve;
    });
    setAria(this.#message, { role: 'alert' });
    this.#speech.className = 'speech';
    setAria(this.#speech, { live: 'polite' });
    this.stage.append(this.#evaluation.element, this.board.element, this.#notice, this.#speech);
    this.root.adoptedStyleSheets = [boardStyles(), elementStyles()];
    this.dismiss();
  }

  /** Applies the attributes. If one is faulty it throws, and changes nothing. */
  protected abstract applyAttributes(
    rules: Rules,
    changed: ReadonlySet<string>,
  ): void | Promise<void>;
  protected abstract scene(rules?: Rules): Scene;
  /** The side at the bottom, unless `orientation` names one. */
  protected abstract get usualOrientation(): Side;
  protected onBoardMove(_uci: string): void {}

  get orientation(): Side {
    this.applyPending();
    const given = this.getAttribute('orientation');
    return given === 'white' || given === 'black' ? given : this.usualOrientation;
  }

  set orientation(side: Side) {
    this.reflect('orientation', side);
  }

  get assets(): string | undefined {
    return this.getAttribute('assets') ?? undefined;
  }

  set assets(folder: string | undefined) {
    this.reflect('assets', folder);
  }

  flip(): void {
    this.orientation = opponent(this.orientation);
  }

  connectedCallback(): void {
    // A property that was set before the tag was defined hides the accessor.
    for (const [name, value] of Object.entries(this)) {
      if (!(name in Object.getPrototypeOf(this))) continue;
      Reflect.deleteProperty(this, name);
      try {
        Reflect.set(this, name, value);
      } catch (error) {
        reportError(error);
      }
    }
    this.invalidate('connection');
    if (!this.#rules) this.draw();
  }

  disconnectedCallback(): void {
    this.#evaluation.stop();
    this.board.release();
    this.sharedEngine.release();
  }

  attributeChangedCallback(name: string): void {
    this.invalidate(name);
  }

  protected invalidate(name: string): void {
    this.#changed.add(name);
    queueMicrotask(() => (this.#rules ? this.applyPending() : this.#load()));
  }

  /** Applies the pending changes at once. Returns the rules, if they have loaded. */
  protected applyPending(): Rules | undefined {
    const rules = this.#rules;
    const changed = new Set(this.#changed);
    if (!rules || changed.size === 0) return rules;
    this.#changed.clear();
    if (this.#refused.some((name) => changed.has(name))) this.dismiss();
    let applied: unknown;
    try {
      applied = this.applyAttributes(rules, changed);
      if (changed.has('orientation'))
        checkSide('orientation', this.getAttribute('orientation') || 'white');
    } catch (error) {
      this.#refused = [...changed];
      this.report(error);
    }
    this.draw();
    Promise.resolve(applied).then(this.#onReady);
    return rules;
  }

  protected draw(): void {
    if (!this.isConnected) return;
    const { orientation } = this;
    const { view, evaluated } = this.scene(this.#rules);
    this.board.show({ ...view, orientation });
    this.#evaluation.show(this.hasAttribute('evaluation') ? evaluated : undefined, orientation);
  }

  /** Writes a property into its attribute. */
  protected reflect(name: string, value: unknown): void {
    if (value === undefined || value === null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  /** Writes a boolean property into its attribute. A framework may pass an empty string for true. */
  protected reflectFlag(name: string, value: unknown): void {
    this.toggleAttribute(name, value === '' || Boolean(value));
  }

  protected useEngine(engine?: Engine | Promise<Engine>): void {
    if (engine === this.sharedEngine.own) return;
    this.sharedEngine.own = engine;
    this.#evaluation.stop();
    this.invalidate('engine');
    // The shared engine is released after the change is applied, when no search of this element runs.
    if (engine) queueMicrotask(() => this.sharedEngine.release());
  }

  /** Fires an event. Returns false if a listener has cancelled it. */
  protected emit(type: string, detail?: unknown, cancelable = false): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable }));
  }

  protected speak(text: string): void {
    setText(this.#speech, text);
  }

  /** Shows an error, and fires it as an event. With `retry`, the notice offers to try again. */
  protected report(error: unknown, retry?: () => void): void {
    if (retry) this.#retries.push(retry);
    this.#notify(messageOf(error));
    this.dispatchEvent(new CustomEvent('error', { detail: error }));
  }

  protected dismiss(): void {
    this.#retries = [];
    this.#refused = [];
    this.#notify('');
  }

  #notify(message: string): void {
    this.#retryButton.hidden = this.#retries.length === 0;
    this.#notice.classList.toggle('speech', !message);
    this.#message.textContent = message;
  }

  #tryAgain(): void {
    const retries = this.#retries;
    this.dismiss();
    this.board.focus();
    for (const retry of retries) retry();
  }

  /** Takes back the offer to try again, since the work that failed has now succeeded. */
  #withdraw(retry: () => void): void {
    if (!this.#retries.includes(retry)) return;
    this.#retries = this.#retries.filter((other) => other !== retry);
    if (this.#retries.length === 0) this.dismiss();
  }

  #asset(file: string): string | undefined {
    return this.assets?.replace(/\/?$/, `/${file}`);
  }

  async #load(): Promise<void> {
    if (this.#isLoading || !this.isConnected) return;
    this.#isLoading = true;
    try {
      this.#rules = await loadRules({ wasmUrl: this.#asset('crosier-rules.wasm') });
    } catch (error) {
      this.report(error, () => this.#load());
      return;
    } finally {
      this.#isLoading = false;
    }
    this.dismiss();
    this.applyPending();
  }
}
