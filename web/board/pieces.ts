import { ownerOf, piecesOf } from '../common/fen.js';
import type { Side } from '../common/types.js';
import { centre, distance, minus, type Point } from './geometry.js';
import type { PieceSet } from './piece-set.js';

/** A piece on the board. */
interface Placed {
  /** Its colour and role, such as `wn`. */
  piece: string;
  picture: SVGElement;
  at: Point;
  /** Its latest slide, and the offset from `at` where that began. */
  slide?: { animation: Animation; offset: Point };
}

const shift = ({ x, y }: Point) => `${100 * x}% ${100 * y}%`;

/** Draws the pieces. Each slides by itself from where it is seen, so no move waits for another. */
export class Pieces {
  readonly element: HTMLElement = document.createElement('div');
  readonly #set: PieceSet;
  #placed = new Map<string, Placed>();

  constructor(set: PieceSet) {
    this.#set = set;
    this.element.className = 'pieces';
    this.element.setAttribute('aria-hidden', 'true');
    this.element.part.add('pieces');
    this.element.append(set.element);
  }

  show(fen: string, bottom: Side, slideMs: number): void {
    const wanted = [...piecesOf(fen)].map(([square, letter]) => ({
      square,
      piece: ownerOf(letter)[0] + letter.toLowerCase(),
    }));
    const staying = wanted.filter(({ square, piece }) => this.on(square) === piece);
    const spare = this.#placed;
    this.#placed = new Map();
    // The pieces that stay choose first, so that none of them is taken for a piece that has moved.
    for (const { square, piece } of new Set([...staying, ...wanted])) {
      const at = centre(square, bottom);
      const from = spare.get(square)?.piece === piece ? square : nearest(spare, piece, at);
      const placed = (from && spare.get(from)) || this.#add(piece, at);
      if (from) spare.delete(from);
      placed.picture.dataset.square = square;
      moveTo(placed, at, slideMs);
      this.#placed.set(square, placed);
    }
    for (const { picture } of spare.values()) picture.remove();
  }

  /** The piece on a square, such as `wn` for a white knight. */
  on(square: string): string | undefined {
    return this.#placed.get(square)?.piece;
  }

  /** Draws a piece above the others, shifted by `offset`. With no offset, it goes back to its square. */
  displace(square: string, offset?: Point): void {
    const { picture, slide } = this.#placed.get(square) ?? {};
    if (!picture) return;
    slide?.animation.cancel();
    picture.style.translate = offset ? shift(offset) : '';
    picture.classList.toggle('held', offset !== undefined);
  }

  clear(): void {
    this.#placed.clear();
    this.element.replaceChildren(this.#set.element);
  }

  #add(piece: string, at: Point): Placed {
    const picture = this.element.appendChild(this.#set.picture(piece));
    picture.dataset.piece = piece;
    picture.part.value = `piece ${piece}`;
    return { piece, picture, at };
  }
}

/** The square of the nearest such piece. */
function nearest(all: Map<string, Placed>, wanted: string, to: Point): string | undefined {
  return [...all]
    .filter(([, { piece }]) => piece === wanted)
    .sort(([, one], [, other]) => distance(one.at, to) - distance(other.at, to))[0]?.[0];
}

function moveTo(placed: Placed, at: Point, duration: number): void {
  const { picture, slide } = placed;
  const offset = minus(seenAt(placed), at);
  const hasMoved = distance(placed.at, at) > 0;
  placed.at = at;
  picture.style.left = `${12.5 * (at.x - 0.5)}%`;
  picture.style.top = `${12.5 * (at.y - 0.5)}%`;
  if (!hasMoved) return;
  slide?.animation.cancel();
  if (duration === 0) return;
  const frames = { translate: [shift(offset), '0% 0%'], zIndex: [1, 1] };
  placed.slide = { animation: picture.animate(frames, { duration, easing: 'ease-out' }), offset };
}

function seenAt({ at, slide }: Placed): Point {
  if (!slide) return at;
  const left = 1 - (slide.animation.effect?.getComputedTiming().progress ?? 1);
  return { x: at.x + left * slide.offset.x, y: at.y + left * slide.offset.y };
}
