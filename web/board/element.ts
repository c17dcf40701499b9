// `crosier/element` defines <crosier-board>, and exports nothing.

import { CrosierError, createEngine, type Engine } from '../client/index.js';
import { loadRules, type Move, type Outcome } from '../client/rules/index.js';
import { Board } from './board.js';
import { Duel } from './duel.js';

declare global {
  interface HTMLElementTagNameMap {
    'crosier-board': HTMLElement & {
      addEventListener(type: 'move', listener: (event: CustomEvent<Move>) => void): void;
      addEventListener(type: 'gameover', listener: (event: CustomEvent<Outcome>) => void): void;
    };
  }
}

/** A server may import this module, and has no HTMLElement. */
const Base = globalThis.HTMLElement ?? Object;

class CrosierBoard extends Base {
  static readonly observedAttributes = ['fen', 'side', 'elo'];
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #notice = document.createElement('p');
  #board?: Board;
  #engine?: Promise<Engine>;
  #duel?: Duel;
  #latestStart = 0;

  connectedCallback(): void {
    this.#board = new Board(this.#root, (uci) => this.#duel?.play(uci));
    this.#notice.className = 'notice';
    this.#notice.setAttribute('role', 'alert');
    this.#root.append(this.#notice);
    this.#start();
  }

  disconnectedCallback(): void {
    this.#latestStart++;
    this.#duel?.end();
    this.#board?.destroy();
    this.#engine?.then(
      (engine) => engine.terminate(),
      () => {},
    );
    this.#board = this.#engine = undefined;
  }

  attributeChangedCallback(): void {
    if (this.#board) this.#start();
  }

  /** A faulty attribute is reported, and leaves the game as it was. */
  async #start(): Promise<void> {
    const start = ++this.#latestStart;
    try {
      const rules = await loadRules({ wasmUrl: this.#asset('crosier-rules.wasm') });
      if (start !== this.#latestStart) return;
      const duel: Duel = new Duel({
        ...this.#settings(),
        rules,
        engine: this.#loadEngine(),
        onMove: (move) => this.#announce(duel, move),
        onError: (error) => this.#report(error),
      });
      this.#duel?.end();
      this.#duel = duel;
      this.#notice.textContent = '';
      this.#board?.show(duel.view);
    } catch (error) {
      this.#report(error);
    }
  }

  #settings(): { fen?: string; side: 'white' | 'black'; elo?: number } {
    const [fen, side = 'white', elo] = CrosierBoard.observedAttributes.map(
      (name) => this.getAttribute(name) || undefined,
    );
    if (side !== 'white' && side !== 'black')
      throw new CrosierError('bad-option', 'side should be white or black');
    if (elo !== undefined && !(Number(elo) >= 400 && Number(elo) <= 3000)) {
      throw new CrosierError('bad-option', 'elo should be a number from 400 to 3000');
    }
    return { fen, side, elo: elo === undefined ? undefined : Number(elo) };
  }

  #asset(file: string): string | undefined {
    return this.getAttribute('assets')?.replace(/\/?$/, `/${file}`);
  }

  #loadEngine(): Promise<Engine> {
    if (!this.#engine) {
      this.#engine = createEngine({ wasmUrl: this.#asset('crosier.wasm') });
      // The next game tries again. This one hears of it when the engine is to move.
      this.#engine.catch(() => {
        this.#engine = undefined;
      });
    }
    return this.#engine;
  }

  #announce(duel: Duel, move: Move): void {
    const { outcome } = duel.status;
    this.#board?.show(duel.view);
    this.dispatchEvent(new CustomEvent('move', { detail: { ...move }, bubbles: true }));
    if (outcome)
      this.dispatchEvent(new CustomEvent('gameover', { detail: outcome, bubbles: true }));
  }

  #report(error: unknown): void {
    this.#notice.textContent = error instanceof Error ? error.message : String(error);
    this.dispatchEvent(new CustomEvent('error', { detail: error }));
  }
}

if (globalThis.customElements && !customElements.get('crosier-board')) {
  customElements.define('crosier-board', CrosierBoard);
}
