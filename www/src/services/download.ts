import type { Game } from 'crosier/rules';
import { rules } from '../model/rules.js';

const KEEP_MS = 60_000;

export function downloadPgn(name: string, games: Game[]): void {
  downloadPgnText(name, games.map(rules.writePgn));
}

export function downloadPgnText(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/x-chess-pgn' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
