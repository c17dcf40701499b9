import { useSignal } from '@preact/signals';
import { Eraser, Hand } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { opponent, ownerOf, type Side, START_FEN } from '../model/fen.js';
import { gameFrom, readFen } from '../model/reading.js';
import { capitalised, messageOf } from '../model/words.js';
import { editor, playFrom } from '../state/editing.js';
import { studyGame } from '../state/studying.js';
import { ChessBoard } from './parts/board.js';
import { Button } from './parts/buttons.js';
import { Segments, Toggle } from './parts/fields.js';
import { Piece } from './parts/piece.js';

const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';
const TURNS = [
  ['White', 'white'],
  ['Black', 'black'],
] as const;
const CASTLING = { K: 'White O-O', Q: 'White O-O-O', k: 'Black O-O', q: 'Black O-O-O' };

export function EditorView(): VNode {
  const bottom = useSignal<Side>('white');
  const result = editor.result.value;
  const start = typeof result === 'string' ? undefined : result;
  const load = (fen: string) => () => editor.load({ fen, chess960: false });
  const flip = () => {
    bottom.value = opponent(bottom.value);
  };
  return (
    <div class="table">
      <div class="stage">
        <ChessBoard
          view={{
            fen: editor.fen.value,
            bottom: bottom.value,
            moves: editor.moves,
            isCheck: false,
            isFree: true,
          }}
          onMove={(uci) => editor.move(uci)}
          onIdlePress={(square) => editor.paint(square)}
        />
      </div>
      <div class="panel form">
        <Palette />
        <div class="actions">
          <Button label="Start position" onClick={load(START_FEN)} />
          <Button label="Clear" onClick={load(EMPTY_FEN)} />
          <Button label="Flip" onClick={flip} />
        </div>
        <Segments label="To move" choice={editor.turn} options={TURNS} />
        <fieldset class="castling">
          <legend>Castling, where the pieces allow it</legend>
          {Object.entries(CASTLING).map(([right, name]) => (
            <label class="toggle" key={right}>
              <input
                type="checkbox"
                checked={editor.castling.value.includes(right)}
                onChange={() => editor.toggleCastling(right)}
              />
              {name}
            </label>
          ))}
          <Toggle label="Chess960" isOn={editor.chess960} />
        </fieldset>
        <FenField
          key={editor.fen.value}
          fen={start?.fen ?? editor.fen.value}
          problem={start ? '' : `${result}`}
        />
        <div class="actions">
          <Button
            label="Analyse"
            isPrimary
            disabled={!start}
            onClick={() => start && studyGame(gameFrom(start), bottom.value)}
          />
          <Button
            label="Play from here"
            disabled={!start}
            onClick={() => start && playFrom(start)}
          />
        </div>
      </div>
    </div>
  );
}

function Palette(): VNode {
  const pieces = (letters: string) =>
    [...letters].map((letter) => (
      <Brush key={letter} brush={letter}>
        <Piece piece={ownerOf(letter)[0] + letter.toLowerCase()} />
      </Brush>
    ));
  return (
    <fieldset class="palette">
      <legend>Choose a piece, then its squares</legend>
      <Brush label="Move pieces">
        <Hand />
      </Brush>
      {pieces('KQRBNP')}
      <Brush label="Erase" brush="">
        <Eraser />
      </Brush>
      {pieces('kqrbnp')}
    </fieldset>
  );
}

function Brush({
  brush,
  label,
  children,
}: {
  brush?: string;
  label?: string;
  children: ComponentChildren;
}): VNode {
  const choose = () => {
    editor.brush.value = brush;
  };
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={editor.brush.value === brush}
      onClick={choose}
    >
      {children}
    </button>
  );
}

function FenField({ fen, problem }: { fen: string; problem: string }): VNode {
  const faulty = useSignal<{ text: string; problem: string } | undefined>(undefined);
  const read = (text: string) => {
    try {
      editor.load(readFen(text, editor.chess960.value));
      faulty.value = undefined;
    } catch (error) {
      faulty.value = { text, problem: messageOf(error) };
    }
  };
  const shown = faulty.value?.problem ?? problem;
  return (
    <div>
      <label class="field">
        <span>FEN</span>
        <input
          type="text"
          spellcheck={false}
          value={faulty.value?.text ?? fen}
          onChange={({ currentTarget }) => read(currentTarget.value)}
        />
      </label>
      <p class="problem" role="status">
        {shown && capitalised(shown)}
      </p>
    </div>
  );
}
