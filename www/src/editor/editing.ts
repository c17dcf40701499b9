import type { Side } from 'crosier/rules';
import type { Start } from '../app/reading.js';
import { go, remembered } from '../app/tab.js';
import { Editor, USUAL_SETUP } from './editor.js';

export const editor = new Editor(remembered('editor', USUAL_SETUP));
export const editorBottom = remembered<Side>('editor-bottom', 'white');

export function edit(start: Start, bottom: Side): void {
  editorBottom.value = bottom;
  editor.load(start);
  go('editor');
}
