import { Editor } from '../model/editor.js';
import type { Start } from '../model/reading.js';
import { go } from '../services/tab.js';
import { chooseNewGame, givenFen, isGivenChess960, variant } from './playing.js';

export const editor = new Editor();

export function edit(start: Start): void {
  editor.load(start);
  go('editor');
}

export function playFrom({ fen, chess960 }: Start): void {
  [variant.value, givenFen.value, isGivenChess960.value] = ['position', fen, chess960];
  chooseNewGame();
}
