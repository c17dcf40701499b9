import { Chessboard } from 'cm-chessboard';
import { Extension } from 'cm-chessboard/src/model/Extension.js';
import type { Side } from '../common/types.js';
import { SVG, sprite } from './sprite.js';
import type { Point } from './squares.js';

const ANIMATION_MS = 200;

/** Makes the drawing scale, since printing does not wait for cm-chessboard to redraw after a resize. */
class Scaling extends Extension {
  constructor(board: Chessboard) {
    super(board);
    this.registerExtensionPoint('afterRedrawBoard', () => {
      const { svg, width } = board.view;
      svg.setAttribute('viewBox', `0 0 ${width} ${width}`);
    });
  }
}

/**
 * Draws and animates the pieces, with cm-chessboard. Its own input and sprite loading work through
 * `document`, which a shadow root hides from, so neither is used.
 */
export class Pieces {
  readonly element: HTMLElement = document.createElement('div');
  #drawing?: Chessboard;
  #bottom?: Side;
  /** Skips any animation before printing, so that the pieces are printed on their final squares. */
  readonly #onPrint = () => {
    if (this.#drawing && this.#bottom) this.#draw(this.#drawing.getPosition(), this.#bottom);
  };

  constructor() {
    this.element.className = 'pieces';
    this.element.setAttribute('aria-hidden', 'true');
    this.element.part.add('pieces');
    this.element.append(sprite());
  }

  show(fen: string, bottom: Side, isAnimated: boolean): void {
    if (this.#drawing && bottom === this.#bottom) {
      const isStill = matchMedia('(prefers-reduced-motion)').matches;
      this.#drawing.setPosition(fen, isAnimated && !isStill);
    } else this.#draw(fen, bottom);
  }

  #draw(fen: string, bottom: Side): void {
    this.destroy();
    addEventListener('beforeprint', this.#onPrint);
    this.#bottom = bottom;
    this.#drawing = new Chessboard(this.element, {
      position: fen,
      orientation: bottom[0],
      assetsCache: false,
      assetsUrl: '',
      extensions: [{ class: Scaling }],
      style: { showCoordinates: false, pieces: { file: '' }, animationDuration: ANIMATION_MS },
    });
  }

  /** The piece on a square, such as `wn` for a white knight. */
  on(square: string): string | undefined {
    return this.#drawing?.getPiece(square) ?? undefined;
  }

  /** Draws a piece above the others, shifted by `offset`. With no offset, it goes back to its square. */
  displace(square: string, offset?: Point): void {
    const piece = this.element.querySelector<SVGElement>(`[data-piece][data-square="${square}"]`);
    if (!piece) return;
    piece.style.translate = offset ? `${100 * offset.x}% ${100 * offset.y}%` : '';
    if (piece.nextSibling) piece.parentNode?.append(piece);
  }

  destroy(): void {
    removeEventListener('beforeprint', this.#onPrint);
    this.#drawing?.destroy();
    this.#drawing = undefined;
  }
}

/** A picture of a piece, for use in the same document or shadow root as a board. */
export function pieceIcon(piece: string): SVGElement {
  const [icon, shape] = ['svg', 'use'].map((tag) => document.createElementNS(SVG, tag));
  icon.setAttribute('viewBox', '0 0 40 40');
  shape.setAttribute('href', `#${piece}`);
  icon.append(shape);
  return icon;
}
