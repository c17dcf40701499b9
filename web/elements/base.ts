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
import { Evaluation, type Subject } from './evaluation.js';
import { SharedEngine } from './shared-engine.js';

/** A server may import this module, and has no HTMLElement. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;
const elementStyles = sharedSheet(styles);

/** What an element shows on its board, and what its evaluation bar would judge. */
export interface Scene {
  view: BoardView;
  subject?: Subject;
}

/** What the tags have in common: a board, the rules, attributes that are properties, and failures. */
export abstract class ChessElement extends Base {
  /** Resolves once the element has first followed its attributes. */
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
  readonly #retry = button('Try again', () => this.#tryAgain());
  readonly #notice = part('p', 'notice', this.#message, this.#retry);
  readonly #speech = document.createElement('p');
  /** The attributes that have yet to be followed. Several that change together are followed as one. */
  readonly #changed = new Set<string>();
  #rules?: Rules;
  #isLoading = false;
  /** What "Try again" does. The opponent and the evaluation may fail together. */
  #remedies: (() => void)[] = [];
  /** Those that were refused together. A change to one of them takes the notice away. */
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

  /** Takes up the attributes. If one is faulty it throws, and changes nothing. */
  protected abstract follow(rules: Rules, changed: ReadonlySet<string>): void | Promise<void>;
  protected abstract scene(rules?: Rules): Scene;
  /** The side at the bottom, unless `orientation` names one. */
  protected abstract get usualOrientation(): Side;
  protected onBoardMove(_uci: string): void {}

  get orientation(): Side {
    this.settle();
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
    this.board.rest();
    this.sharedEngine.release();
  }

  attributeChangedCallback(name: string): void {
    this.invalidate(name);
  }

  protected invalidate(name: string): void {
    this.#changed.add(name);
    queueMicrotask(() => (this.#rules ? this.settle() : this.#load()));
  }

  /** Follows what has changed, now. It gives the rules, once they are there. */
  protected settle(): Rules | undefined {
    const [rules, changed] = [this.#rules, new Set(this.#changed)];
    if (!rules || changed.size === 0) return rules;
    this.#changed.clear();
    if (this.#refused.some((name) => changed.has(name))) this.dismiss();
    let followed: unknown;
    try {
      followed = this.follow(rules, changed);
      if (changed.has('orientation'))
        checkSide('orientation', this.getAttribute('orientation') || 'white');
    } catch (error) {
      this.#refused = [...changed];
      this.report(error);
    }
    this.draw();
    Promise.resolve(followed).then(this.#onReady);
    return rules;
  }

  protected draw(): void {
    if (!this.isConnected) return;
    const [{ orientation }, { view, subject }] = [this, this.scene(this.#rules)];
    this.board.show({ ...view, orientation });
    this.#evaluation.show(this.hasAttribute('evaluation') ? subject : undefined, orientation);
  }

  /** Writes a property into its attribute. */
  protected reflect(name: string, value: unknown): void {
    if (value === undefined || value === null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  /** A framework may pass an attribute's empty text for true. */
  protected reflectFlag(name: string, value: unknown): void {
    this.toggleAttribute(name, value === '' || Boolean(value));
  }

  protected useEngine(engine?: Engine | Promise<Engine>): void {
    if (engine === this.sharedEngine.own) return;
    this.sharedEngine.own = engine;
    this.#evaluation.stop();
    this.invalidate('engine');
    // After the change is followed, when no search of this element's still runs.
    if (engine) queueMicrotask(() => this.sharedEngine.release());
  }

  /** False if a listener has cancelled it. */
  protected emit(type: string, detail?: unknown, cancelable = false): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable }));
  }

  protected speak(text: string): void {
    setText(this.#speech, text);
  }

  /** With a `remedy`, the notice offers to try again. */
  protected report(error: unknown, remedy?: () => void): void {
    if (remedy) this.#remedies.push(remedy);
    this.#notify(messageOf(error));
    this.dispatchEvent(new CustomEvent('error', { detail: error }));
  }

  protected dismiss(): void {
    [this.#remedies, this.#refused] = [[], []];
    this.#notify('');
  }

  #notify(message: string): void {
    this.#retry.hidden = this.#remedies.length === 0;
    this.#notice.classList.toggle('speech', !message);
    this.#message.textContent = message;
  }

  #tryAgain(): void {
    const remedies = this.#remedies;
    this.dismiss();
    this.board.focus();
    for (const remedy of remedies) remedy();
  }

  /** What had failed has worked after all. */
  #withdraw(remedy: () => void): void {
    if (!this.#remedies.includes(remedy)) return;
    this.#remedies = this.#remedies.filter((other) => other !== remedy);
    if (this.#remedies.length === 0) this.dismiss();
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
    this.settle();
  }
}
