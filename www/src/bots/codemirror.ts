// How CodeMirror is set up for a bot.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { notify } from '../app/notices.js';
import { MAX_BOT_CODE } from '../storage/bot.js';
import { API } from './api.js';

function completeMember(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\b(game|move)\.\w*/);
  if (!typed) return null;
  const [object] = typed.text.split('.');
  const options = Object.entries(API[object]).map(([label, [parameters, info]]) => ({
    label,
    detail: parameters,
    info,
    type: parameters ? 'method' : 'property',
  }));
  return { from: typed.from + object.length + 1, options, validFor: /^\w*$/ };
}

const refuseLongCode = EditorState.changeFilter.of(({ newDoc }) => {
  if (newDoc.length <= MAX_BOT_CODE) return true;
  const text = `A bot may have ${MAX_BOT_CODE.toLocaleString('en')} characters.`;
  notify({ topic: 'long bot', text });
  return false;
});

export const EXTENSIONS: Extension = [
  lineNumbers(),
  highlightActiveLineGutter(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ icons: false }),
  javascript(),
  javascriptLanguage.data.of({ autocomplete: completeMember }),
  // The colours are in the style sheet, which knows the theme.
  syntaxHighlighting(classHighlighter),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
  refuseLongCode,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': "The bot's code", tabindex: '0' }),
];
