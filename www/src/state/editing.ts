import { effect } from '@preact/signals';
import { Editor, type Setup } from '../model/editor.js';
import type { Side } from '../model/fen.js';
import type { Start } from '../model/reading.js';
import { settings } from '../services/settings.js';
import { go, recall, remember, remembered } from '../services/tab.js';
import { chooseNewGame } from './playing.js';

export const editor = new Editor();
export const editorBottom = remembered<Side>('editor-bottom', 'white');

editor.change(recall<Setup>('editor') ?? {});
effect(() => remember('editor', editor.setup.value));

export function edit(start: Start, bottom: Side): void {
  editorBottom.value = bottom;
  editor.load(start);
  go('editor');
}

export function playFrom(start: Start): void {
  [settings.start.value, settings.givenStart.value] = ['position', start];
  chooseNewGame();
  go('play');
}
