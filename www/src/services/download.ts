import type { Game } from 'crosier/rules';
import { rules } from '../model/rules.js';

const KEEP_MS = 60_000;
/** Other programs expect these tags, and find by them where a game starts. */
const ROSTER = {
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  Round: '?',
  White: '?',
  Black: '?',
  Result: '*',
};

export function downloadPgn(name: string, games: Game[]): void {
  const texts = games.map((game) => rules.writePgn({ ...game, tags: { ...ROSTER, ...game.tags } }));
  const href = URL.createObjectURL(new Blob(texts, { type: 'application/x-chess-pgn' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
