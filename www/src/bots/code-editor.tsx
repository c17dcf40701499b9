import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BotFault } from './bot-player.js';
import { EXTENSIONS } from './codemirror.js';

interface Props {
  /** Another id is another document, with its own history. */
  id: string;
  code: string;
  fault?: BotFault;
  onChange(code: string): void;
}

/** The last document keeps its cursor and history while a review or a game is shown. */
let kept: { id: string; state: EditorState } | undefined;

/** Marks the fault's line from its column on, or all of it if nothing follows the column. */
function diagnosticsOf(text: Text, fault?: BotFault): Diagnostic[] {
  if (!fault?.place) return [];
  const { from, to } = text.line(Math.max(1, Math.min(fault.place.line, text.lines)));
  const start = from + Math.max(0, fault.place.column - 1);
  return [{ from: start < to ? start : from, to, severity: 'error', message: fault.message }];
}

export function CodeEditor({ id, code, fault, onChange }: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  useLayoutEffect(() => {
    const view = new EditorView({
      parent: host.current as HTMLElement,
      state:
        kept?.id === id ? kept.state : EditorState.create({ doc: code, extensions: EXTENSIONS }),
      dispatchTransactions(changes) {
        view.update(changes);
        if (changes.some((change) => change.docChanged && !change.annotation(Transaction.remote)))
          onChange(view.state.doc.toString());
      },
    });
    editor.current = view;
    return () => {
      kept = { id, state: view.state };
      view.destroy();
    };
  }, [id]);
  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    // Another tab has changed the code.
    if (view.state.doc.toString() === code) return;
    const changes = { from: 0, to: view.state.doc.length, insert: code };
    view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }, [id, code]);

  const marks = () => diagnosticsOf((editor.current as EditorView).state.doc, fault);
  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const effects = marks().map(({ from }) => EditorView.scrollIntoView(from, { yMargin: 40 }));
    view.dispatch(setDiagnostics(view.state, marks()), { effects });
  }, [id, fault?.message, fault?.place?.line]);
  const visit = () => {
    editor.current?.dispatch({ selection: { anchor: marks()[0].from }, scrollIntoView: true });
    editor.current?.focus();
  };
  return (
    <>
      {/* Code that is pasted here is no game for the site to open. */}
      <div class="code" ref={host} onPaste={(event) => event.stopPropagation()} />
      <div class="fault" role="status">
        {fault?.place && (
          <button type="button" onClick={visit}>
            Line {fault.place.line}
          </button>
        )}
        {fault && (
          <p>
            <strong>{fault.message}</strong>
            {fault.turn && <span>At {fault.turn}</span>}
          </p>
        )}
      </div>
    </>
  );
}
