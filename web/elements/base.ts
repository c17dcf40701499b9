import { setAria } from '../board/aria.js';
import { Board } from '../board/board.js';
import type { BoardOptions } from '../board/options.js';
import { boardStyles, sharedSheet } from '../board/styles.js';
import type { BoardView } from '../board/view.js';
import { CrosierError } from '../common/error.js';
import { opponent } from '../common/fen.js';
import { checkSide, checkSquare } from '../common/input.js';
import type { Arrow } from '../common/types.js';
import type { Engine } from '../engine/types.js';
import { readArrows } from '../game/comment.js';
import { messageOf } from '../game/words.js';
import { english, type Language } from '../messages/language.js';
import { loadRules, type Rules, type Side } from '../rules/index.js';
import { button, part, setText, translate } from '../widgets/dom.js';
import styles from './elements.css?raw';
import { type EvaluatedPosition, Evaluation } from './evaluation.js';
import { mirror, reflect } from './mirror.js';
import { SharedEngine } from './shared-engine.js';

/** A server may import this module, and has no HTMLElement. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;
const elementStyles = sharedSheet(styles);

/** The attributes that say how a board looks. */
export const LOOKS = ['orientation', 'pieces', 'coordinates', 'animation', 'drawable', 'figurines'];

/** What an element shows on its board, and the position that its evaluation bar would score. */
export interface Scene {
  view: BoardView;
  evaluated?: EvaluatedPosition;
}

/** What the three tags share: a board, the rules, attributes mirrored as properties, and error notices. */
export abstract class ChessElement extends Base {
  static {
    mirror(ChessElement, { assets: 'text', pieces: 'text', coordinates: 'text' });
    mirror(ChessElement, { animation: 'number', drawable: 'flag', figurines: 'flag' });
  }
  declare assets: string | undefined;
  declare pieces: string | undefined;
  declare coordinates: BoardOptions['coordinates'];
  declare animation: number | undefined;
  declare drawable: boolean;
  declare figurines: boolean;
  /** Resolves once the element has applied its attributes for the first time. */
  readonly ready: Promise<void>;
  protected readonly root = this.attachShadow({ mode: 'open' });
  protected readonly board: Board = new Board({
    onMove: (uci) => this.onBoardMove(uci),
    onPress: () => this.onBoardPress(),
    onArrows: (arrows) => this.onDrawing(arrows),
    onLanguage: () => this.onLanguage(),
    onError: (error) => this.report(error),
  });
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
  readonly #retryButton = button('tryAgain', () => this.#tryAgain());
  readonly #notice = part('p', 'notice', this.#message, this.#retryButton);
  readonly #speech = document.createElement('p');
  /** The attributes that have changed and are not applied yet. They are applied together. */
  readonly #changed = new Set<string>();
  #rules?: Rules;
  #isLoading = false;
  /** The error that the notice shows. */
  #error?: unknown;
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
  protected onBoardPress(): void {}

  get orientation(): Side {
    this.applyPending();
    const given = this.getAttribute('orientation');
    return given === 'white' || given === 'black' ? given : this.usualOrientation;
  }

  set orientation(side: Side) {
    reflect(this, 'orientation', side);
  }

  get arrows(): readonly Arrow[] {
    return this.board.arrows;
  }

  set arrows(given: readonly Arrow[] | string | null | undefined) {
    const arrows = typeof given === 'string' ? readArrows(given) : [...(given ?? [])];
    for (const { from, to = from } of arrows) [from, to].forEach(checkSquare);
    this.setArrows(arrows.map((arrow) => ({ ...arrow })));
  }

  async picture(): Promise<Blob> {
    await this.ready;
    this.applyPending();
    return this.board.picture();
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
    try {
      // The first drawing must already have the page's pieces, or ours would be downloaded.
      this.#applyLooks();
    } catch {
      // The fault is reported when all the attributes are applied.
    }
    if (!this.#rules) this.draw();
  }

  disconnectedCallback(): void {
    this.#evaluation.stop();
    this.board.release();
    this.sharedEngine.release();
  }

  attributeChangedCallback(name: string): void {
    if (name === 'arrows') this.arrows = this.getAttribute(name);
    else this.invalidate(name);
  }

  protected get language(): Language {
    return this.board.localizer.language;
  }

  protected get isDrawable(): boolean {
    return this.drawable;
  }

  protected setArrows(arrows: readonly Arrow[]): void {
    this.board.arrows = arrows;
  }

  protected onDrawing(arrows: readonly Arrow[]): void {
    this.emit('arrows', arrows);
  }

  protected onLanguage(): void {
    translate(this.root, this.language);
    this.speak('');
    this.#notify(this.#error);
    this.draw();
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
      if ([...LOOKS, 'editable'].some((name) => changed.has(name))) this.#applyLooks();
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
    const scored = this.hasAttribute('evaluation') ? evaluated : undefined;
    this.#evaluation.show(scored, orientation, this.language);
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
    this.#notify(error);
    this.dispatchEvent(new CustomEvent('error', { detail: error }));
  }

  protected dismiss(): void {
    this.#retries = [];
    this.#refused = [];
    this.#notify();
  }

  #applyLooks(): void {
    const { pieces, coordinates, animation, board } = this;
    board.localizer.hasFigurines = this.figurines;
    try {
      board.configure({ pieces, coordinates, animation, drawable: this.isDrawable });
    } finally {
      board.localizer.update();
    }
    checkSide('orientation', this.getAttribute('orientation') || 'white');
  }

  #notify(error?: unknown): void {
    this.#error = error;
    this.#retryButton.hidden = this.#retries.length === 0;
    this.#notice.classList.toggle('speech', !error);
    this.#message.textContent = error ? describeError(error, this.language) : '';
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
      const loading = loadRules({ wasmUrl: this.#asset('crosier-rules.wasm') });
      [this.#rules] = await Promise.all([loading, this.board.localizer.update()]);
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

function describeError(error: unknown, language: Language): string {
  const { code, ply } = error instanceof CrosierError ? error : ({} as Partial<CrosierError>);
  const key = `error.${code}` in english.messages ? `error.${code}` : 'error';
  return language.say(key, { cause: messageOf(error), ply: ply || undefined });
}
