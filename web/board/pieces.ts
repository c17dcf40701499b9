import { Chessboard } from 'cm-chessboard';
import type { Side } from '../client/rules/types.js';
import { SVG, sprite } from './sprite.js';

const ANIMATION_MS = 200;

/**
 * Draws and animates the pieces, with cm-chessboard. Its own input and sprite loading work through
 * `document`, which a shadow root hides from, so neither is used.
 */
export class Pieces {
  readonly element: HTMLElement = document.createElement('div');
  #drawing?: Chessboard;
  #bottom?: Side;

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
      return;
    }
    this.destroy();
    this.#bottom = bottom;
    this.#drawing = new Chessboard(this.element, {
      position: fen,
      orientation: bottom[0],
      assetsCache: false,
      assetsUrl: '',
      style: { showCoordinates: false, pieces: { file: '' }, animationDuration: ANIMATION_MS },
    });
  }

  /** Such as `wn` for a white knight. */
  on(square: string): string | undefined {
    return this.#drawing?.getPiece(square) ?? undefined;
  }

  /** Draws a piece this many pixels from its square, above the others; with no offset, on it. */
  displace(square: string, offset?: { x: number; y: number }): void {
    const piece = this.element.querySelector<SVGElement>(`[data-piece][data-square="${square}"]`);
    if (!piece) return;
    piece.style.translate = offset ? `${offset.x}px ${offset.y}px` : '';
    piece.parentNode?.append(piece);
  }

  destroy(): void {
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
