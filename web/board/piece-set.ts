import { CrosierError } from '../common/error.js';
import { svg } from './svg.js';

/** The pictures of the pieces: the page's own, or Crosier's. */
export class PieceSet {
  /** Holds the shapes of Crosier's pieces, to which the pictures refer. */
  readonly element: SVGElement = svg('svg', { class: 'sprite' });
  /** The address of the page's own pieces, with `{piece}` in it. */
  address?: string;
  readonly #onError: (error: CrosierError) => void;
  #hasAskedForSprite = false;

  constructor(onError: (error: CrosierError) => void) {
    this.#onError = onError;
  }

  /** A picture of a piece such as `wn`, for use in the same shadow root as `element`. */
  picture([color, role]: string): SVGElement {
    const href = this.address?.replaceAll('{piece}', color + role.toUpperCase());
    const shape = href
      ? svg('image', { href, width: 40, height: 40 })
      : svg('use', { href: `#${color}${role}` });
    if (href) shape.addEventListener('error', () => this.#fail(href));
    else this.#loadSprite();
    return svg('svg', { viewBox: '0 0 40 40' }, shape);
  }

  #loadSprite(): void {
    if (this.#hasAskedForSprite) return;
    this.#hasAskedForSprite = true;
    import('./sprite.js').then(
      ({ sprite }) => this.element.append(sprite()),
      (cause) => this.#fail('the pieces', cause),
    );
  }

  #fail(what: string, cause?: unknown): void {
    this.#onError(new CrosierError('load-failed', `cannot load ${what}`, { cause }));
  }
}
