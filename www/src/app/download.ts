import type { Game } from 'crosier/rules';
import { writeAnyPgn } from './rules.js';

const KEEP_MS = 60_000;

export function downloadPgn(name: string, games: Game[]): void {
  downloadPgnText(name, games.map(writeAnyPgn));
}

export function downloadPgnText(name: string, parts: BlobPart[]): void {
  download(`${name}.pgn`, parts, 'application/x-chess-pgn');
}

export function download(name: string, parts: BlobPart[], type: string): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
