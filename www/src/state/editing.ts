import { Editor } from '../model/editor.js';
import type { Start } from '../model/reading.js';
import { settings } from '../services/settings.js';
import { go } from '../services/tab.js';
import { chooseNewGame } from './playing.js';

export const editor = new Editor();

export function edit(start: Start): void {
  editor.load(start);
  go('editor');
}

export function playFrom(start: Start): void {
  [settings.start.value, settings.givenStart.value] = ['position', start];
  chooseNewGame();
  go('play');
}
