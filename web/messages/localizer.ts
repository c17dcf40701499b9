// Following the language of an element's nearest `lang`.

import type { CrosierError } from '../common/error.js';
import { english, type Language } from './language.js';
import { changes, languageFor, loadParts, type Part } from './registry.js';

interface Listener {
  onChange(language: Language): void;
  onError(error: CrosierError): void;
}

/** The references are weak, since a page may drop a board without telling it. */
const localizers = new Set<WeakRef<Localizer>>();
let observer: MutationObserver | undefined;

function updateAll(): void {
  for (const reference of localizers) {
    const localizer = reference.deref();
    if (localizer) localizer.update();
    else localizers.delete(reference);
  }
}

/** The nearest `lang`, even outside a shadow root. It watches each tree that it looks through. */
function nearestLang(element: Element): string {
  const root = element.getRootNode();
  observer ??= new MutationObserver(updateAll);
  observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
  const lang = element.closest('[lang]')?.getAttribute('lang');
  return lang ?? (root instanceof ShadowRoot ? nearestLang(root.host) : 'en');
}

export class Localizer {
  language: Language = english;
  hasFigurines = false;
  readonly #parts: Part[] = ['tags'];
  readonly #element: Element;
  readonly #listener: Listener;
  /** The language whose download has failed, which is not tried again at each move. */
  #failed?: string;

  constructor(element: Element, listener: Listener) {
    this.#element = element;
    this.#listener = listener;
    localizers.add(new WeakRef(this));
    changes.addEventListener('change', updateAll);
  }

  /** Takes up the element's language, at once if it has loaded. If it cannot be loaded, English serves. */
  async update(): Promise<void> {
    if (!this.#element.isConnected) return;
    const tag = nearestLang(this.#element);
    const loading = tag === this.#failed ? undefined : loadParts(tag, this.#parts);
    if (loading) {
      await loading.catch((error) => this.#fail(tag, error));
      return this.update();
    }
    const language = languageFor(tag, this.hasFigurines);
    if (language === this.language) return;
    this.language = language;
    this.#listener.onChange(language);
  }

  /** Loads the review's sentences too, now and for any later language. */
  addReview(): Promise<void> {
    this.#parts[1] = 'review';
    return this.update();
  }

  #fail(tag: string, error: CrosierError): void {
    if (tag !== this.#failed) this.#listener.onError(error);
    this.#failed = tag;
  }
}
