// Drawing a board as it stands into a PNG. This file loads on demand.

import { CrosierError } from '../common/error.js';
import { svg } from './svg.js';

/** The side of a square in the picture, in pixels. */
const SQUARE = 120;
const FONT = 'system-ui, sans-serif';
const COORDINATE_SIZE = 0.17 * SQUARE;
const COORDINATE_GAP = 0.04 * SQUARE;
const BADGE_RADIUS = 0.224 * SQUARE;
/** The page's styles do not reach into a picture, so an arrow takes these with it. */
const ARROW_STYLES = ['fill', 'stroke', 'stroke-width', 'opacity'];

type Pen = CanvasRenderingContext2D;

/** `frame` is a board's element. */
export async function drawPicture(frame: HTMLElement): Promise<Blob> {
  const canvas = document.createElement('canvas');
  canvas.width = 8 * SQUARE;
  canvas.height = 8 * SQUARE;
  const pen = canvas.getContext('2d') as Pen;
  const all = <Found extends Element>(selector: string) => [
    ...frame.querySelectorAll<Found>(selector),
  ];
  const squares = all<HTMLButtonElement>('.squares button');
  const pieces = all<SVGElement>('[data-piece]');
  const [arrows, ...images] = await Promise.all([
    load(arrowsAddress(all('.arrows .drawn'))),
    ...pieces.map(async (piece) => load(await pieceAddress(piece))),
  ]);
  pen.fillStyle = getComputedStyle(all('.paint')[0]).fill;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, square] of squares.entries()) {
    const x = (index % 8) * SQUARE;
    const y = Math.floor(index / 8) * SQUARE;
    const image = images[pieces.findIndex(({ dataset }) => dataset.square === square.value)];
    drawSquare(pen, square, x, y);
    if (image) pen.drawImage(image, x, y, SQUARE, SQUARE);
    if (frame.dataset.coordinates !== 'none') drawCoordinates(pen, square, x, y);
  }
  pen.drawImage(arrows, 0, 0, canvas.width, canvas.height);
  for (const badge of all<HTMLElement>('.badges span')) drawBadge(pen, badge);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

function drawSquare(pen: Pen, square: HTMLElement, x: number, y: number): void {
  const style = getComputedStyle(square);
  for (const colour of [style.backgroundColor, style.getPropertyValue('--mark')]) {
    pen.fillStyle = colour;
    pen.fillRect(x, y, SQUARE, SQUARE);
  }
}

function drawCoordinates(pen: Pen, square: HTMLElement, x: number, y: number): void {
  const { rank = '', file = '' } = square.dataset;
  pen.fillStyle = '#3b3326';
  pen.font = `600 ${COORDINATE_SIZE}px ${FONT}`;
  Object.assign(pen, { textAlign: 'left', textBaseline: 'top' });
  pen.fillText(rank, x + COORDINATE_GAP, y + COORDINATE_GAP);
  Object.assign(pen, { textAlign: 'right', textBaseline: 'bottom' });
  pen.fillText(file, x + SQUARE - COORDINATE_GAP, y + SQUARE - COORDINATE_GAP);
}

function drawBadge(pen: Pen, badge: HTMLElement): void {
  const [x, y] = [badge.style.left, badge.style.top].map(
    (percent) => (8 * SQUARE * Number.parseFloat(percent)) / 100,
  );
  pen.fillStyle = getComputedStyle(badge).backgroundColor;
  pen.beginPath();
  pen.arc(x, y, BADGE_RADIUS, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = 'white';
  pen.font = `800 ${1.2 * BADGE_RADIUS}px ${FONT}`;
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(badge.textContent ?? '', x, y);
}

async function pieceAddress(piece: SVGElement): Promise<string> {
  const own = piece.querySelector('image')?.getAttribute('href');
  if (own) return own;
  const { sprite } = await import('./sprite.js');
  const shape = (sprite() as Element).querySelector(`#${piece.dataset.piece}`) as Element;
  return addressOf(40, SQUARE, [shape]);
}

function arrowsAddress(shapes: Element[]): string {
  const copies = shapes.map((shape) => {
    const copy = shape.cloneNode() as Element;
    const style = getComputedStyle(shape);
    for (const name of ARROW_STYLES) copy.setAttribute(name, style.getPropertyValue(name));
    return copy;
  });
  return addressOf(8, 8 * SQUARE, copies);
}

/** The address of a square SVG picture, whose side is so many units and so many pixels. */
function addressOf(units: number, pixels: number, shapes: Element[]): string {
  const size = { viewBox: `0 0 ${units} ${units}`, width: pixels, height: pixels };
  const text = new XMLSerializer().serializeToString(svg('svg', size, ...shapes));
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}

async function load(src: string): Promise<HTMLImageElement> {
  // A canvas gives nothing out once it holds a picture that came from another origin without CORS.
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
  try {
    await image.decode();
  } catch (cause) {
    const what = src.startsWith('data:') ? 'a data: image, which img-src must allow' : src;
    throw new CrosierError('load-failed', `cannot load ${what}`, { cause });
  }
  return image;
}
