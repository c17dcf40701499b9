import { effect } from '@preact/signals';
import { Editor, type Setup } from '../model/editor.js';
import type { Start } from '../model/reading.js';
import { settings } from '../services/settings.js';
import { go, recall, remember } from '../services/tab.js';
import { chooseNewGame } from './playing.js';

export const editor = new Editor();

editor.change(recall<Setup>('editor') ?? {});
effect(() => remember('editor', editor.setup.value));

export function edit(start: Start): void {
  editor.load(start);
  go('editor');
}

export function playFrom(start: Start): void {
  [settings.start.value, settings.givenStart.value] = ['position', start];
  chooseNewGame();
  go('play');
}
